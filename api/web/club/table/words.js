export const WORDS = {
  ready: { en: "I am ready", it: "Ci sono" },
  sayReady: { en: "Are you ready to play {name}?", it: "Ci sei? Giochi contro {name}" },
  sayReadyMeans: {
    en: "Say so before your clock runs out, or you forfeit this round and sit out.",
    it: "Rispondi prima che scada il tuo tempo, o perdi a tavolino e resti in pausa.",
  },
  waiting: { en: "Waiting for {name} to be ready", it: "Aspettiamo che risponda {name}" },
  waitingMeans: {
    en: "If their clock runs out first, the point is yours. Stay here: the deal may come at any moment.",
    it: "Se il suo tempo scade, il punto è tuo. Resta qui: si può cominciare da un momento all’altro.",
  },
  waitingForBoth: { en: "Waiting for both to be ready", it: "Aspettiamo che rispondano entrambi" },
  watchingMeans: {
    en: "Whoever is not ready when the clock runs out forfeits.",
    it: "Chi non risponde entro il tempo perde a tavolino.",
  },
  nobodyWins: { en: "Nobody wins this table", it: "A questo tavolo non vince nessuno" },
  nobodyCame: {
    en: "Neither player was ready in time. Both sit out until they rejoin.",
    it: "Nessuno dei due ha risposto in tempo. Restano in pausa finché non rientrano.",
  },
  rejoin: {
    en: "To play on, go back to the tournament and rejoin.",
    it: "Per giocare ancora, torna al torneo e rientra.",
  },
  replay: { en: "Replay", it: "Rivedi" },

  leading: {
    en: "Round {round} has begun. To your table…",
    it: "Comincia il turno {round}. Al tuo tavolo…",
  },
  waitsForYou: {
    en: "Your table in round {round} is waiting.",
    it: "Il tuo tavolo del turno {round} ti aspetta.",
  },
  noTable: {
    en: "Round {round} has begun, with no table for you.",
    it: "È cominciato il turno {round}, senza un tavolo per te.",
  },
  seeWhy: { en: "See why", it: "Vedi perché" },
  go: { en: "Go now", it: "Vai" },
  over: { en: "The tournament is over.", it: "Il torneo è finito." },
  podium: { en: "See the podium", it: "Vedi il podio" },

  yourRating: { en: "Your rating", it: "Il tuo punteggio" },
  unchanged: { en: "No rating has changed.", it: "I punteggi non cambiano." },
};
