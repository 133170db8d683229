export const WORDS = {
  shuffling: { en: "Shuffling…", it: "Si mescola…" },
  comeBack: { en: "Waiting for {name} to come back", it: "Aspettiamo che torni {name}" },
  comeBackMeans: {
    en: "You may leave too: the same link brings you back to your seat.",
    it: "Puoi allontanarti anche tu: lo stesso link ti riporta al tuo posto.",
  },
  comeBackHurried: {
    en: "No card is dealt until you are both here.",
    it: "Le carte si danno solo quando ci siete entrambi.",
  },
  claimSoon: {
    en: "If {name} does not move, you can claim the win {when}.",
    it: "Se {name} non gioca, {when} potrai chiedere la vittoria.",
  },
  claimNow: {
    en: "{name} has not moved. Claim the win, or keep waiting.",
    it: "{name} non gioca. Puoi chiedere la vittoria o aspettare ancora.",
  },
  claimedSoon: {
    en: "If you do not move, {name} can claim the win {when}.",
    it: "Se non giochi, {when} {name} potrà chiedere la vittoria.",
  },
  claimedNow: {
    en: "Move now: {name} can claim the win.",
    it: "Gioca subito: {name} può chiedere la vittoria.",
  },
  hasLeft: { en: "{name} has left the table.", it: "{name} ha lasciato il tavolo." },
  missed: {
    en: "Your time ran out. Three times in a row loses the match.",
    it: "Il tuo tempo è scaduto. Tre volte di fila e perdi la partita.",
  },
  choose: {
    en: "You deal: keep yours unseen, or take these two?",
    it: "Sei il banco: tieni le tue al buio o prendi queste due?",
  },
  chooseSeeing: {
    en: "You deal: keep yours, or take these two?",
    it: "Sei il banco: tieni le tue o prendi queste due?",
  },
  chooseHelp: {
    en: "Taking adds a third from the deck, and closes the hand.",
    it: "Se prendi ne peschi una terza, e chiudi la mano.",
  },
  choosing: { en: "{name} deals, and is choosing", it: "{name} è il banco e sta scegliendo" },
  yourTurn: {
    en: "Your turn: tap cards to swap, or knock",
    it: "Tocca a te: cambia carte o bussa",
  },
  yourTurnAtOnce: {
    en: "Your turn: swap, or knock to show at once",
    it: "Tocca a te: cambia carte, o bussa e si scopre",
  },
  theirTurn: { en: "{name}’s turn", it: "È il turno di {name}" },
  hundredth: { en: "the hundredth ends the hand", it: "il centesimo chiude la mano" },
  hundredthSoon: {
    en: "This is turn {turn}. The hundredth ends the hand.",
    it: "È il turno numero {turn}. Al centesimo la mano finisce.",
  },
  yourLastTurn: { en: "Your last turn: {why}", it: "Il tuo ultimo turno: {why}" },
  theirLastTurn: { en: "{name}’s last turn: {why}", it: "Ultimo turno di {name}: {why}" },
  knock: { en: "{name} knocked", it: "{name} ha bussato" },
  knockYou: { en: "you knocked", it: "hai bussato" },
  take: { en: "{name} took the table’s cards", it: "{name} ha preso il piatto" },
  takeYou: { en: "you took the table’s cards", it: "hai preso il piatto" },
  swap: { en: "{name} swapped all three", it: "{name} ne ha cambiate tre" },
  swapYou: { en: "you swapped all three", it: "ne hai cambiate tre" },
  lastHelp: {
    en: "Swap once more or keep your cards. Then both hands are shown.",
    it: "Cambia ancora una volta o tieni le tue carte. Poi si scoprono le carte.",
  },
  pickTable: { en: "Now pick as many from the table.", it: "Ora scegline altrettante dal piatto." },
  pickOwn: { en: "Now pick as many of your own.", it: "Ora scegline altrettante delle tue." },
  wouldHold: { en: "From {held} to {value}.", it: "Da {held} a {value}." },
  wouldClose: { en: "Swapping three closes the hand.", it: "Cambiarne tre chiude la mano." },
  hint: { en: "Best: {choice} ({chance} to win)", it: "Meglio {choice} ({chance} di vittoria)" },
  hintSwap: { en: "swap the marked cards", it: "cambiare le carte segnate" },
  isReady: { en: "{name} is ready for the next.", it: "{name} aspetta la prossima mano." },
  wantsRematch: { en: "{name} wants a rematch.", it: "{name} chiede la rivincita." },
  wantsRatedRematch: {
    en: "{name} wants a rated rematch.",
    it: "{name} chiede la rivincita, classificata.",
  },
  offeredRematch: { en: "You have offered a rematch.", it: "Hai proposto la rivincita." },
  makerHasLeft: {
    en: "{name} has left, so the rematch would have to wait.",
    it: "{name} ha lasciato il tavolo: per la rivincita dovrai aspettare.",
  },
  titleCalledOff: { en: "Called off", it: "Tavolo annullato" },
  titleTurn: { en: "● Your turn", it: "● Tocca a te" },
  titleAgainst: { en: "{a} v {b}", it: "{a} contro {b}" },
  titleWaiting: { en: "Waiting for a player", it: "In attesa di un giocatore" },
};
