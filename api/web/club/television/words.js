export const WORDS = {
  scan: { en: "Scan to join", it: "Inquadra e iscriviti" },
  scanLate: {
    en: "Late? Scan to join the next round",
    it: "In ritardo? Inquadra ed entri al prossimo turno",
  },
  scanToFollow: { en: "Scan to follow", it: "Inquadra per seguire" },
  closed: { en: "Joining is closed", it: "Iscrizioni chiuse" },
  local: {
    en: "Phones cannot reach this address. Open the page at this computer’s network address.",
    it: "I telefoni non raggiungono questo indirizzo. Apri la pagina all’indirizzo di rete del computer.",
  },
  qr: { en: "QR code of the tournament", it: "Codice QR del torneo" },
  first: { en: "Who will be the first?", it: "Chi si iscrive per primo?" },
  tables: { en: "Tables", it: "Tavoli" },
  stillPlaying: { en: "{running} of {count} playing", it: "in gioco {running} su {count}" },
  range: { en: "{first}–{last} of {count}", it: "{first}–{last} di {count}" },
  winner: { en: "winner", it: "ha vinto" },
  fullScreen: { en: "Full screen", it: "Schermo intero" },
};
