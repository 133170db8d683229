import { translator } from "../shared/i18n.js";

export const t = translator({
  rules: {
    en: "Two players each turn a card. The bigger dinosaur takes everything on the table; equal ones stay there for the next winner.",
    it: "Due giocatori girano una carta a testa. Il dinosauro più grande prende tutto quel che c’è in tavola; se sono uguali, restano lì per chi vince dopo.",
  },
  game: { en: "The game", it: "La partita" },
  deck: { en: "The deck", it: "Il mazzo" },
  shuffle: { en: "Shuffle a deck", it: "Mescola un mazzo" },
  choose: { en: "Open a file", it: "Apri un file" },
  paste: {
    en: "Or drop a file, or paste a list",
    it: "O trascina un file, o incolla un elenco",
  },
  playList: { en: "Play this list", it: "Gioca questo elenco" },
  drop: { en: "Drop the deck to play it", it: "Lascia qui il mazzo per giocarlo" },
  playingFile: { en: "Playing {file}, {n} cards", it: "In gioco: {file}, {n} carte" },
  playingShuffle: {
    en: "Playing a shuffled deck of {n} cards",
    it: "In gioco: un mazzo mescolato di {n} carte",
  },
  playingList: { en: "Playing a list of {n} cards", it: "In gioco: un elenco di {n} carte" },
  share: {
    en: "This page’s address holds the deck. Send it to share the game.",
    it: "L’indirizzo di questa pagina contiene il mazzo. Mandalo per condividere la partita.",
  },
  warnings: { en: "Warnings", it: "Avvisi" },
  seeWarnings: {
    en: "There are warnings after the controls.",
    it: "Ci sono avvisi dopo i comandi.",
  },
  scores: { en: "Scores", it: "Punteggi" },
  download: { en: "Download the transcript", it: "Scarica il resoconto" },
  read: { en: "Read it here", it: "Leggilo qui" },
  transcript: { en: "Transcript", it: "Resoconto" },

  together: { en: "Two players, one screen", it: "In due, su uno schermo" },
  playTogether: { en: "Play together", it: "Giocate insieme" },
  justWatch: { en: "Just watch", it: "Guarda soltanto" },
  newGame: { en: "New game", it: "Nuova partita" },
  turnCard: { en: "turn a card, {n} left", it: "gira una carta, ne hai {n}" },
  tapToTurn: {
    en: "Each of you, tap your own pile to turn a card.",
    it: "Ognuno tocca il suo mazzetto per girare una carta.",
  },
  turned: {
    en: "{name} turns {card}. Now {other}!",
    it: "{name} gira {card}. Ora gira {other}!",
  },

  check: { en: "Check your program", it: "Controlla il tuo programma" },
  downloadDeck: { en: "Download this deck, mazzo.txt", it: "Scarica questo mazzo, mazzo.txt" },
  pasteOutput: {
    en: "Run your program on it, and paste what it prints",
    it: "Dallo al tuo programma, e incolla quello che stampa",
  },
  compare: { en: "Compare", it: "Confronta" },

  player: { en: "Player {n}", it: "Giocatore {n}" },
  thePlayer: { en: "player {n}", it: "il giocatore {n}" },
  point: { en: "1 point", it: "1 punto" },
  points: { en: "{n} points", it: "{n} punti" },
  onTable: { en: "{n} at stake", it: "{n} in tavola" },
  hand: { en: "Hand {n} of {of}", it: "Mano {n} di {of}" },
  handSlider: { en: "Hand", it: "Mano" },
  first: { en: "Back to the start", it: "Torna all’inizio" },
  previous: { en: "Previous hand", it: "Mano precedente" },
  play: { en: "Play", it: "Avvia" },
  pause: { en: "Pause", it: "Pausa" },
  again: { en: "Again", it: "Rivedi" },
  next: { en: "Next hand", it: "Mano successiva" },
  last: { en: "Skip to the result", it: "Salta al risultato" },

  dealt: { en: "The {n} cards are dealt.", it: "Le {n} carte sono distribuite." },
  beats: {
    en: "{big} beats {small}: {player} takes {n} points.",
    it: "{big} batte {small}: {player} prende {n} punti.",
  },
  tie: {
    en: "{card} meets {card}: {n} points stay on the table.",
    it: "{card} contro {card}: {n} punti restano in tavola.",
  },
  standing: { en: "The score is {one} to {two}.", it: "Il punteggio è {one} a {two}." },
  wins: {
    en: "{name} wins, {high} to {low}!",
    it: "Vince {player}, {high} a {low}!",
  },
  draw: { en: "A draw, with {high} points each.", it: "Pareggio, con {high} punti ciascuno." },
  leftOver: { en: "{n} points go to nobody.", it: "{n} punti non vanno a nessuno." },
  plot: {
    en: "A plot of the scores, hand by hand. After hand {n}, {first} has {one} and {second} has {two}.",
    it: "Grafico dei punteggi, mano per mano. Dopo la mano {n}, {first} ha {one} e {second} ha {two}.",
  },
});
