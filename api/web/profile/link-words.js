export const WORDS = {
  title: { en: "Play as yourself here", it: "Gioca anche da qui" },
  where: {
    en: "On the device where you play, open your profile and choose “Add a device”.",
    it: "Sul dispositivo dove giochi, apri il tuo profilo e scegli «Aggiungi un dispositivo».",
  },
  code: { en: "Code", it: "Codice" },
  next: { en: "Continue", it: "Continua" },
  recovery: {
    en: "You can paste a recovery link here too.",
    it: "Qui puoi incollare anche un link di recupero.",
  },
  already: { en: "You are {name} here already", it: "Qui sei già {name}" },
  elsewhere: {
    en: "The code is not used up. Open it on your other device.",
    it: "Il codice è ancora valido. Aprilo sull’altro dispositivo.",
  },
  home: { en: "My matches", it: "Le mie partite" },
  become: { en: "Are you {name}?", it: "Sei {name}?" },
  means: {
    en: "This browser will play as {name}, with all their matches. Go on only if you made this code yourself: whoever made it will see your cards.",
    it: "Questo browser giocherà come {name}, con tutte le sue partite. Continua solo se il codice l’hai creato tu: chi l’ha creato vedrà le tue carte.",
  },
  leaves: {
    en: "This browser is now another player, {old}, who is left behind. Their matches ({count}) and tallies do not pass to {name}, though seats taken in this browser still open here.",
    it: "Ora questo browser è un altro giocatore, {old}, che lascerai. Le sue partite ({count}) e i suoi risultati non passano a {name}, anche se i posti presi in questo browser si aprono ancora da qui.",
  },
  forGood: {
    en: "{old} is on no other device: without a recovery link, there is no way back.",
    it: "{old} non è su altri dispositivi: senza un link di recupero non potrai tornare indietro.",
  },
  wayBack: {
    en: "Another device or a recovery link still leads to them.",
    it: "Potrai ritrovarlo da un altro dispositivo o con il link di recupero.",
  },
  confirm: { en: "Yes, play as {name}", it: "Sì, gioca come {name}" },
  replace: { en: "Leave {old}, and play as {name}", it: "Lascia {old} e gioca come {name}" },
  stay: { en: "Stay as {old}", it: "Resta {old}" },
  cancel: { en: "No, that is not me", it: "No, non sono io" },
  noCookies: {
    en: "This browser blocks cookies, so it cannot remember you. Allow them for this site, and try again.",
    it: "Questo browser blocca i cookie, quindi non può ricordarsi di te. Consentili per questo sito e riprova.",
  },
};
