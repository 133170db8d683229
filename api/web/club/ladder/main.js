import { mountHeader } from "../../shared/header.js";
import { inEachLanguage, translatePage, translator } from "../../shared/i18n.js";
import { mountLadder } from "./ladder.js";
import { mountMyTournaments } from "./my-tournaments.js";
import { mountNewTournament } from "./new-tournament.js";
import { WORDS } from "./words.js";

const t = translator(WORDS);

mountHeader();
translatePage(t);
inEachLanguage(() => {
  document.title = `${t("title")} · Bussa`;
});
mountMyTournaments();
mountNewTournament();
mountLadder();
