export const WORDS = {
  invite: { en: "Send this to a friend", it: "Mandalo a un amico" },
  inviteMeans: {
    en: "The cards are dealt once you are both here.",
    it: "Si danno le carte quando ci siete entrambi.",
  },
  listed: { en: "Waiting for someone to sit down", it: "Aspettiamo che qualcuno si sieda" },
  listedMeans: {
    en: "Your table is listed while this page stays open.",
    it: "Il tuo tavolo resta in elenco finché tieni aperta la pagina.",
  },
  watching: { en: "{name} is waiting for a player", it: "{name} aspetta un avversario" },
  sit: { en: "Take the free seat", it: "Prendi il posto libero" },
  rematch: { en: "Rematch offered", it: "Rivincita proposta" },
  asked: {
    en: "{name} is still at the table, and has only to accept.",
    it: "{name} è ancora al tavolo e deve solo accettare.",
  },
  notThere: {
    en: "{name} has left the table. This link brings them back.",
    it: "{name} ha lasciato il tavolo. Con questo link può tornare.",
  },
  back: { en: "Back to the last match", it: "Torna alla partita finita" },
  calledOff: { en: "This table was called off", it: "Questo tavolo è stato annullato" },
  rematchCalledOff: { en: "The rematch was called off", it: "La rivincita è stata annullata" },
  calledOffMeans: {
    en: "No card was dealt, so it counts for nobody.",
    it: "Le carte non erano ancora state date, quindi non ha vinto né perso nessuno.",
  },
  quickMatch: { en: "Quick match", it: "Partita veloce" },
  home: { en: "Find another table", it: "Cerca un altro tavolo" },
};
