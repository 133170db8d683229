export const WORDS = {
  invite: { en: "Send this to a friend", it: "Mandalo a un amico" },
  inviteMeans: {
    en: "The cards are dealt once you are both here.",
    it: "Si danno le carte quando ci siete entrambi.",
  },
  inviteSlowMeans: {
    en: "You need not wait here: the match is on your home page.",
    it: "Non serve aspettare qui: la partita è nella tua pagina iniziale.",
  },
  listed: { en: "Waiting for someone to sit down", it: "Aspettiamo che qualcuno si sieda" },
  listedMeans: {
    en: "Your table is listed while this page stays open.",
    it: "Il tuo tavolo resta in elenco finché tieni aperta la pagina.",
  },
  watching: { en: "{name} is waiting for a player", it: "{name} aspetta un avversario" },
  sit: { en: "Take the free seat", it: "Prendi il posto libero" },
  rematch: { en: "Rematch offered", it: "Rivincita proposta" },
  ratedRematch: { en: "Rated rematch offered", it: "Rivincita classificata proposta" },
  asked: {
    en: "{name} is still at the table, and has only to accept.",
    it: "{name} è ancora al tavolo e deve solo accettare.",
  },
  notThere: {
    en: "{name} has left the table. This link brings them back.",
    it: "{name} ha lasciato il tavolo. Con questo link può tornare.",
  },
  challenge: { en: "Challenge sent", it: "Sfida inviata" },
  challenged: { en: "You have challenged {name}", it: "Hai sfidato {name}" },
  waits: {
    en: "It waits on their home page for 14 days. You need not stay here.",
    it: "La troverà nella sua pagina iniziale per 14 giorni. Non serve che resti qui.",
  },
  notThereWaits: {
    en: "{name} has left the table. The offer waits on their home page for 14 days.",
    it: "{name} ha lasciato il tavolo. Troverà la proposta nella sua pagina iniziale per 14 giorni.",
  },
  kept: {
    en: "The other seat is kept for the player who was challenged.",
    it: "L’altro posto è riservato a chi ha ricevuto la sfida.",
  },
  matches: { en: "My matches", it: "Le mie partite" },
  challengeCalledOff: {
    en: "The challenge was declined or withdrawn",
    it: "La sfida è stata rifiutata o ritirata",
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
