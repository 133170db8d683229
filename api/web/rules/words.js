export const WORDS = {
  title: { en: "How to play Petrangola", it: "Come si gioca a Petrangola" },
  play: { en: "Play a match", it: "Gioca una partita" },
  aim: {
    en: "Hold a better three cards than your opponent. The worse hand loses a life, and whoever runs out of lives loses the match.",
    it: "Devi avere tre carte migliori di quelle dell’avversario. Chi ha la mano peggiore perde una vita, e chi resta senza vite perde la partita.",
  },
  lives: { en: "You each start with {lives}.", it: "Si comincia con {lives} a testa." },
  deck: {
    en: "The deck is Romagna’s, of 40 cards. Its suits are batons, cups, coins and swords, and each has an ace, 2 to 7, a jack, a knight and a king.",
    it: "Si gioca con le 40 carte romagnole. I semi sono bastoni, coppe, denari e spade, ognuno con l’asso, le carte dal 2 al 7, il fante, il cavallo e il re.",
  },
  worth: { en: "What a hand is worth", it: "Quanto vale una mano" },
  sum: { en: "Add up one suit", it: "Somma un solo seme" },
  sumIs: {
    en: "Only your best suit counts: here 7 + 10 = 17 in coins.",
    it: "Conta solo il seme migliore: qui 7 + 10 = 17 a denari.",
  },
  best: { en: "31 at most", it: "Al massimo 31" },
  bestIs: {
    en: "The ace is 11. Jack (F), knight (C) and king (R) are 10 each.",
    it: "L’asso vale 11. Fante (F), cavallo (C) e re (R) valgono 10.",
  },
  scala: { en: "Scala: a petrangola", it: "Scala: è petrangola" },
  scalaIs: {
    en: "Three in a row in one suit, along A 2 3 4 5 6 7 F C R A. It beats any sum.",
    it: "Tre di fila dello stesso seme, nell’ordine A 2 3 4 5 6 7 F C R A. Batte ogni somma.",
  },
  tris: { en: "Tris: a petrangola", it: "Tris: è petrangola" },
  trisIs: {
    en: "Three of a kind, such as three knights or three 5s. It too beats any sum.",
    it: "Tre carte uguali, come tre cavalli o tre 5. Anche il tris batte ogni somma.",
  },
  aces: { en: "Three aces", it: "Tre assi" },
  acesIs: {
    en: "The best hand of all, and it wins you an extra life.",
    it: "La mano migliore di tutte, e ti regala una vita.",
  },
  ties: {
    en: "Between two petrangole the greater sum wins, then the higher cards; in A-2-3 the ace is 1. Equal hands cost nobody a life.",
    it: "Tra due petrangole vince la somma maggiore, poi le carte più alte; in A-2-3 l’asso vale 1. A mani pari nessuno perde una vita.",
  },
  hand: { en: "How a hand goes", it: "Come si svolge una mano" },
  deal: {
    en: "Each gets three cards, and two lie on the table. Before the first hand you each draw a card from the deck, and whoever draws higher is the dealer. After that you deal in turn.",
    it: "Tre carte a testa e due nel piatto. A inizio partita ognuno alza una carta dal mazzo, e chi ha la più alta fa il banco. Poi il banco passa all’altro a ogni mano.",
  },
  choice: {
    en: "The dealer chooses without looking: keep the cards dealt, and a third is turned up; or lay them on the table and take the two, with a third from the deck.",
    it: "Il banco sceglie senza guardare: tiene le sue, e si scopre una terza carta; oppure le mette nel piatto e prende le due, più una dal mazzo.",
  },
  choiceSeeing: {
    en: "The dealer looks, and chooses: keep the cards dealt, and a third is turned up; or lay them on the table and take the two, with a third from the deck.",
    it: "Il banco guarda le sue carte e sceglie: le tiene, e si scopre una terza carta; oppure le mette nel piatto e prende le due, più una dal mazzo.",
  },
  turns: {
    en: "The other player starts. On your turn, swap one, two or three cards with the table, or knock to keep what you have. There is no passing.",
    it: "Comincia l’altro. Al tuo turno cambi una, due o tre carte con il piatto, oppure bussi e tieni quello che hai. Non si passa.",
  },
  closing: {
    en: "A knock, a swap of all three or the dealer’s take closes the hand. The other has one last turn, and then both show.",
    it: "Chiude la mano chi bussa, chi cambia tutte e tre le carte o il banco che prende il piatto. L’altro ha un ultimo turno, poi si scoprono le carte.",
  },
  closingAtOnce: {
    en: "After a knock both show at once. After a swap of all three or the dealer’s take, the other has one last turn first.",
    it: "Quando uno bussa, si scoprono subito le carte. Se invece uno le cambia tutte e tre, o il banco prende il piatto, l’altro ha un ultimo turno.",
  },
  hundredth: {
    en: "If nobody closes, the hundredth turn ends the hand.",
    it: "Se nessuno chiude, la mano finisce al centesimo turno.",
  },
  slowClock: {
    en: "You have {time} a turn, so you need not both be here. If you are away after a hand, the next is dealt without asking you. When your time runs out you keep your cards or knock, and the third time in a row you lose the match.",
    it: "Hai {time} per turno, quindi non serve esserci insieme. Se a fine mano non ci sei, la successiva viene data senza aspettarti. Se il tempo scade tieni le carte o bussi, e alla terza volta di fila perdi la partita.",
  },
  clock: {
    en: "You have {seconds} seconds a turn. When they run out you keep your cards or knock, and the third time in a row you lose the match.",
    it: "Hai {seconds} secondi per turno. Se scadono tieni le carte o bussi, e alla terza volta di fila perdi la partita.",
  },
  houseRules: { en: "House rules", it: "Regole della casa" },
  houseRulesAre: {
    en: "Whoever opens a table may give it 1 to 9 lives and a time for each turn, make a knock end the hand at once, and let the dealer look before choosing.",
    it: "Chi apre un tavolo può scegliere da 1 a 9 vite e un tempo per turno, decidere che la bussata chiuda subito la mano e lasciare che il banco guardi le carte prima di scegliere.",
  },
  thisTable: { en: "At this table: {rules}.", it: "A questo tavolo: {rules}." },
  seen: {
    en: "A card taken from the table stays face up, marked with an eye: both of you have seen it.",
    it: "Una carta presa dal piatto resta scoperta, segnata con un occhio: l’avete vista entrambi.",
  },
  keys: {
    en: "With a keyboard: 1, 2 and 3 pick your cards, 4, 5 and 6 the table’s, and Enter swaps them.",
    it: "Con la tastiera: 1, 2 e 3 scelgono le tue carte, 4, 5 e 6 quelle del piatto, e Invio le cambia.",
  },
};
