import { byId, el, fill } from "../shared/dom.js";
import { mountHeader } from "../shared/header.js";
import { siteUrl } from "../shared/http.js";
import { inEachLanguage, translatePage, translator } from "../shared/i18n.js";
import { panel } from "./parts.js";

const WORDS = {
  title: { en: "What Bussa stores", it: "Che cosa conserva Bussa" },
  server: { en: "On the server", it: "Sul server" },
  matches: {
    en: "The names that you type, and your matches: every move, and when it was made. Anyone with a match’s link can see it.",
    it: "I nomi che scrivi e le tue partite: ogni mossa, e quando è stata fatta. Chi ha il link di una partita può vederla.",
  },
  people: {
    en: "Your tally against each opponent, and whom you have blocked. If you play rated matches or tournaments, your name and results there are public.",
    it: "Il tuo bilancio con ogni avversario e chi hai bloccato. Se giochi partite classificate o tornei, lì il tuo nome e i risultati sono pubblici.",
  },
  devices: {
    en: "For each device: a label such as “Safari · iPhone”, when it was added and last used, and a hash of its key.",
    it: "Per ogni dispositivo: un’etichetta come «Safari · iPhone», quando è stato aggiunto e usato l’ultima volta, e un hash della sua chiave.",
  },
  push: {
    en: "If you turn notifications on: your language, and the address that your browser’s maker gives for them. They pass through that maker, encrypted, and never hold a card.",
    it: "Se attivi le notifiche: la tua lingua e l’indirizzo fornito da chi produce il browser. Passano dai suoi server, cifrate, e non contengono mai una carta.",
  },
  nothingElse: {
    en: "No email, password, advertising or tracking. Bussa does not store your network address, though the site’s host may log it.",
    it: "Niente email, password, pubblicità o tracciamento. Bussa non conserva il tuo indirizzo di rete, ma chi ospita il sito potrebbe registrarlo.",
  },
  browser: { en: "In your browser", it: "Nel tuo browser" },
  cookie: {
    en: "One cookie, set when you first sit down, which says who you are. It lasts 400 days from your last visit.",
    it: "Un solo cookie, creato quando ti siedi la prima volta, che dice chi sei. Dura 400 giorni dall’ultima visita.",
  },
  storage: {
    en: "Your seats, what this browser saw of each shuffle, and your language, theme and sound.",
    it: "I tuoi posti, ciò che questo browser ha visto di ogni mescolata, e le scelte di lingua, tema e suono.",
  },
  erasing: { en: "How to erase it", it: "Come cancellare tutto" },
  erase: {
    en: "Choose “Erase me” in your profile. At once, your name leaves every match and the rest is deleted. Your opponents keep the moves, without your name.",
    it: "Scegli «Cancellami» nel tuo profilo. Il tuo nome sparisce subito da ogni partita e il resto viene eliminato. Ai tuoi avversari restano le mosse, senza il tuo nome.",
  },
  beyond: {
    en: "Earlier backups and downloaded matches are beyond its reach. If you have lost your devices, or played with cookies blocked, whoever runs this site can erase your name for you.",
    it: "Non può toccare i backup precedenti né le partite già scaricate. Se hai perso i dispositivi o hai giocato con i cookie bloccati, chi gestisce il sito può cancellare il tuo nome per te.",
  },
  profile: { en: "Go to your profile", it: "Vai al tuo profilo" },
};
const t = translator(WORDS);

/** @param {...keyof typeof WORDS} keys */
const list = (...keys) => el("ul", {}, ...keys.map((key) => el("li", {}, t(key))));

mountHeader();
translatePage(t);
inEachLanguage(() => {
  document.title = `${t("title")} · Bussa`;
  const profile = el("a", { class: "button", href: siteUrl("profile#erase") }, t("profile"));
  fill(
    byId("scene"),
    panel("server", t("server"), list("matches", "people", "devices", "push", "nothingElse")),
    panel("browser", t("browser"), list("cookie", "storage")),
    panel("erasing", t("erasing"), el("p", {}, t("erase")), el("p", {}, t("beyond")), profile),
  );
});
