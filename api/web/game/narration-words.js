// A key that ends in `You` is said to the player who did it.
export const WORDS = {
  joined: { en: "{name} sat down.", it: "{name} ha preso posto." },
  joinedYou: { en: "You sat down.", it: "Hai preso posto." },
  ready: { en: "{name} is ready.", it: "{name} ha chiesto le carte." },
  readyYou: { en: "You are ready.", it: "Hai chiesto le carte." },
  absent: {
    en: "{name} was away, so the server said ready.",
    it: "{name} non c’era: le carte le ha chieste il server.",
  },
  absentYou: {
    en: "You were away, so the server said ready.",
    it: "Non c’eri: le carte le ha chieste il server.",
  },
  draw: {
    en: "{name} drew {high} against {low}, and deals first.",
    it: "{name} ha alzato {high} contro {low}: il banco è suo.",
  },
  drawYou: {
    en: "You drew {high} against {low}, and deal first.",
    it: "Hai alzato {high} contro {low}: il banco è tuo.",
  },
  deal: { en: "{name} dealt hand {number}.", it: "Mano {number}: {name} ha dato le carte." },
  dealYou: { en: "You dealt hand {number}.", it: "Mano {number}: hai dato le carte." },
  keep: { en: "{name} kept the cards dealt.", it: "{name} ha tenuto le sue carte." },
  keepYou: { en: "You kept the cards dealt.", it: "Hai tenuto le tue carte." },
  take: { en: "{name} took the table’s cards.", it: "{name} ha preso il piatto." },
  takeYou: { en: "You took the table’s cards.", it: "Hai preso il piatto." },
  swap: {
    en: "{name} took {take} and left {give}.",
    it: "{name} ha preso {take} e lasciato {give}.",
  },
  swapYou: { en: "You took {take} and left {give}.", it: "Hai preso {take} e lasciato {give}." },
  swapAll: {
    en: "{name} swapped all three cards.",
    it: "{name} ha cambiato tutte e tre le carte.",
  },
  swapAllYou: { en: "You swapped all three cards.", it: "Hai cambiato tutte e tre le carte." },
  knock: { en: "{name} knocked.", it: "{name} ha bussato." },
  knockYou: { en: "You knocked.", it: "Hai bussato." },
  stand: { en: "{name} kept the same cards.", it: "{name} non ha cambiato carte." },
  standYou: { en: "You kept your cards.", it: "Non hai cambiato carte." },
  hundredth: {
    en: "That was the hundredth turn, which ends a hand.",
    it: "Era il centesimo turno, l’ultimo della mano.",
  },
  resign: { en: "{name} resigned.", it: "{name} ha abbandonato." },
  resignYou: { en: "You resigned.", it: "Hai abbandonato." },
  forfeit: {
    en: "{name} ran out of time three times in a row.",
    it: "{name} ha lasciato scadere il tempo tre volte di fila.",
  },
  forfeitYou: {
    en: "You ran out of time three times in a row.",
    it: "Hai lasciato scadere il tempo tre volte di fila.",
  },
  noShow: {
    en: "{name} was not ready in time, and forfeits.",
    it: "{name} non ha risposto in tempo e ha perso a tavolino.",
  },
  noShowYou: {
    en: "You were not ready in time, and forfeit.",
    it: "Non hai risposto in tempo e hai perso a tavolino.",
  },
  stayedAway: {
    en: "{name} did not move in time, and the win was claimed.",
    it: "{name} non ha giocato in tempo e ha perso a tavolino.",
  },
  stayedAwayYou: {
    en: "You did not move in time, and the win was claimed.",
    it: "Non hai giocato in tempo e hai perso a tavolino.",
  },
  calledOff: {
    en: "The table was called off before the first deal.",
    it: "Il tavolo è stato annullato prima di dare le carte.",
  },
  closedByHost: {
    en: "Whoever runs this site closed the table.",
    it: "Chi gestisce il sito ha chiuso il tavolo.",
  },
  closedByOrganiser: {
    en: "The table was closed by the tournament’s organiser or the site.",
    it: "Il tavolo è stato chiuso da chi organizza il torneo o gestisce il sito.",
  },
  nobodyWins: { en: "Nobody wins.", it: "Non ha vinto nessuno." },
  timeout: { en: "Time ran out.", it: "Tempo scaduto." },
  loses: { en: "{name} loses a life: {reason}.", it: "{name} ha perso una vita: {reason}." },
  losesYou: { en: "You lose a life: {reason}.", it: "Hai perso una vita: {reason}." },
  morePoints: { en: "{high} points beat {low}", it: "{low} punti contro {high}" },
  petrangola: {
    en: "{high} is a petrangola, and beats {low}",
    it: "{low} contro {high}, che è petrangola",
  },
  higherSum: {
    en: "of two petrangole, a sum of {high} beats {low}",
    it: "due petrangole, ma {low} punti contro {high}",
  },
  higherCards: {
    en: "two petrangole of the same sum, and the higher cards win",
    it: "due petrangole di pari somma, ma con carte più basse",
  },
  tie: {
    en: "A tie, with {value} each: nobody loses a life.",
    it: "Pari, con {value} a testa: nessuno ha perso vite.",
  },
  gains: { en: "Three aces win {name} a life.", it: "Tre assi: {name} ha guadagnato una vita." },
  gainsYou: { en: "Three aces win you a life.", it: "Tre assi: hai guadagnato una vita." },
  wins: { en: "{name} wins the match.", it: "{name} ha vinto la partita." },
  winsYou: { en: "You win the match!", it: "Hai vinto la partita!" },
  abandoned: {
    en: "Neither player was moving: nobody wins.",
    it: "Nessuno dei due giocava più: la partita è finita senza vincitore.",
  },
};
