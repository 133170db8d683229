export const WORDS = {
  provisional: { en: "Provisional rating", it: "Punteggio provvisorio" },
  unrated: { en: "No rated match yet", it: "Ancora nessuna partita classificata" },
  record: { en: "Rated matches", it: "Partite classificate" },
  played: { en: "Played", it: "Giocate" },
  won: { en: "Won", it: "Vinte" },
  lost: { en: "Lost", it: "Perse" },
  share: { en: "Win rate", it: "Vittorie" },
  plot: { en: "The rating, match by match", it: "Il punteggio, partita per partita" },
  plotSpoken: {
    en: "From {first} on {from} to {last} on {to}. The lowest was {low}, and the highest {high}.",
    it: "Da {first} ({from}) a {last} ({to}). Il minimo è stato {low}, il massimo {high}.",
  },
  ladder: { en: "See the ladder", it: "Vedi la graduatoria" },
};
