export const WORDS = {
  title: { en: "Your profile", it: "Il tuo profilo" },
  retry: { en: "Try again", it: "Riprova" },
  name: { en: "Your name", it: "Il tuo nome" },
  save: { en: "Save", it: "Salva" },
  saved: { en: "Saved.", it: "Salvato." },
  nameMeans: {
    en: "Matches that have begun keep the name that you sat down with.",
    it: "Nelle partite già iniziate resta il nome che avevi allora.",
  },
  blocked: { en: "Blocked players", it: "Giocatori bloccati" },
  blockedMeans: {
    en: "They cannot challenge you or offer you a rematch.",
    it: "Non possono sfidarti né proporti una rivincita.",
  },
  noneBlocked: {
    en: "Nobody. You can block a player when they challenge you.",
    it: "Nessuno. Puoi bloccare un giocatore quando ti sfida.",
  },
  unblock: { en: "Unblock", it: "Sblocca" },
  data: { en: "Your data", it: "I tuoi dati" },
  stored: { en: "What Bussa stores", it: "Che cosa conserva Bussa" },
  erase: { en: "Erase me…", it: "Cancellami…" },
  eraseAsk: { en: "Erase you from Bussa?", it: "Cancellarti da Bussa?" },
  eraseMeans: {
    en: "Your name is removed from every match, and all your devices are signed out. You resign the matches that are running. Your opponents keep theirs, without your name.",
    it: "Il tuo nome viene tolto da ogni partita e tutti i tuoi dispositivi vengono scollegati. Abbandoni le partite in corso. Ai tuoi avversari restano le loro, senza il tuo nome.",
  },
  forGood: { en: "This cannot be undone.", it: "Non si può tornare indietro." },
  eraseNow: { en: "Erase me for good", it: "Cancellami per sempre" },
  nobody: { en: "You have not played here yet", it: "Qui non hai ancora giocato" },
  nobodyMeans: {
    en: "There is nothing to sign up for: sit down at any table, and this page is yours. If you have played on another device, get a code from your profile there.",
    it: "Non serve registrarsi: siediti a un tavolo e questa pagina sarà tua. Se hai già giocato su un altro dispositivo, prendi un codice dal tuo profilo lì.",
  },
  noCookies: {
    en: "This browser blocks cookies, so Bussa cannot remember you. You can play all the same.",
    it: "Questo browser blocca i cookie, quindi Bussa non può ricordarsi di te. Puoi giocare lo stesso.",
  },
  play: { en: "Play a match", it: "Gioca una partita" },
  haveCode: { en: "I have a code", it: "Ho un codice" },
};
