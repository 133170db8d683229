export const WORDS = {
  title: { en: "The club", it: "Il circolo" },
  ladder: { en: "The ladder", it: "La graduatoria" },
  matches: { en: "Matches", it: "Partite" },
  empty: {
    en: "Nobody has played a rated match yet.",
    it: "Nessuno ha ancora giocato una partita classificata.",
  },
  pastTheEnd: { en: "The ladder ends before this page.", it: "La graduatoria finisce prima." },
  howToEnter: {
    en: "To get on the ladder, tick “Rated match” when you invite a friend, or play in a tournament.",
    it: "Per entrare in graduatoria spunta «Partita classificata» quando inviti un amico, o gioca un torneo.",
  },
  yourRating: { en: "Your rating", it: "Il tuo punteggio" },
  findMe: { en: "Find my line", it: "Trova la mia riga" },
  higher: { en: "Previous 50", it: "50 precedenti" },
  lower: { en: "Next 50", it: "50 successivi" },
  top: { en: "To the top", it: "In cima" },
  retry: { en: "Try again", it: "Riprova" },

  tournaments: { en: "Tournaments", it: "Tornei" },
  noTournaments: {
    en: "To join one, scan its QR code or open its link. Those that you play in or organise are kept here.",
    it: "Per partecipare inquadra il codice QR del torneo o apri il suo link. Qui trovi quelli che giochi o organizzi.",
  },
  earlier: { en: "Earlier tournaments", it: "Tornei passati" },
  youOrganise: { en: "You organise it", it: "Lo organizzi tu" },
  organise: { en: "Organise a tournament", it: "Organizza un torneo" },
  swiss: {
    en: "Nobody is knocked out: in each round players meet someone with a like score. Up to 256 can join, by a QR code.",
    it: "Nessuno viene eliminato: a ogni turno si incontra chi ha più o meno gli stessi punti. Fino a 256 giocatori, che si iscrivono con un codice QR.",
  },
  tournamentName: { en: "Name of the tournament", it: "Nome del torneo" },
  usualName: { en: "Petrangola, {day}", it: "Petrangola, {day}" },
  rounds: { en: "Rounds", it: "Turni" },
  suitsTwo: { en: "1 · for 2 players", it: "1 · per 2 giocatori" },
  suits: {
    en: "{rounds} · for {least} to {most} players",
    it: "{rounds} · da {least} a {most} giocatori",
  },
  houseRules: { en: "House rules", it: "Regole della casa" },
  rated: { en: "Its matches are rated.", it: "Le partite sono classificate." },
  unrated: {
    en: "Its matches are not rated: that takes the usual rules, with any clock.",
    it: "Le partite non sono classificate: servono le regole di sempre, con qualsiasi tempo.",
  },
  yourName: { en: "Your name", it: "Il tuo nome" },
  create: { en: "Create the tournament", it: "Crea il torneo" },
};
