"""The coach's words, in English and Italian.

{hand} is what the move leaves the player. {instead} is the obvious alternative, and {other} its
chance, which is quoted only when it is clearly smaller.
"""

REASONS = {
    "keep": (
        "Taking would leave you no turn to improve, and a smaller chance ({other}).",
        "Prendendo non avresti turni per migliorare, e meno possibilità ({other}).",
    ),
    "keep_narrowly": (
        "Taking is about as good, but would leave you no turn to improve.",
        "Prendere vale quasi lo stesso, ma non ti lascerebbe turni per migliorare.",
    ),
    "keep_petrangola": (
        "You hold a petrangola, and taking would put it on the table for your opponent.",
        "Hai una petrangola: prendendo la lasceresti sul piatto all'avversario.",
    ),
    "take": (
        "Keeping would leave these two cards to your opponent, and you a smaller chance ({other}).",
        "Tenendo lasceresti queste due carte all'avversario, e avresti meno possibilità ({other}).",
    ),
    "take_narrowly": (
        "Keeping is about as good, but taking makes sure of at least {hand}.",
        "Tenere vale quasi lo stesso, ma prendendo ti assicuri almeno {hand}.",
    ),
    "last_swap": (
        "It is your last turn, so make the best hand there is: {hand}.",
        "È il tuo ultimo turno, quindi fai la mano migliore possibile: {hand}.",
    ),
    "last_stand": (
        "It is your last turn, and no swap gives you more than {hand}.",
        "È il tuo ultimo turno, e nessuno scambio ti dà più di {hand}.",
    ),
    "last_lost": (
        "No move can save this hand: the best that you can show is {hand}.",
        "Nessuna mossa può salvare questa mano: al massimo puoi mostrare {hand}.",
    ),
    "unbeatable": (
        "This leaves you {hand}, and your opponent cannot beat that.",
        "Così hai {hand}, e l'avversario non può batterti.",
    ),
    "petrangola": (
        "This makes {hand}, which only a higher one can beat.",
        "Così fai {hand}, che perde solo contro una più alta.",
    ),
    "knock_petrangola": (
        "You hold {hand}, so close before your opponent finds a higher one.",
        "Hai {hand}: chiudi prima che l'avversario ne trovi una più alta.",
    ),
    "petrangola_behind": (
        "This leaves you {hand}: a higher one may beat it, but no move is clearly better.",
        "Così hai {hand}: una più alta può batterla, ma nessuna mossa è davvero migliore.",
    ),
    "petrangola_beaten": (
        "{forgo}: your opponent would be sure of a higher one.",
        "{forgo}: l'avversario ne avrebbe di sicuro una più alta.",
    ),
    "petrangola_at_risk": (
        "{forgo}: it has a smaller chance ({other}), as your opponent could make a higher one.",
        "{forgo}: dà meno possibilità ({other}), perché l'avversario può farne una più alta.",
    ),
    "knock_well_ahead": (
        "With {hand} you are very likely to win, so close the hand now.",
        "Con {hand} è molto probabile che tu vinca: chiudi subito la mano.",
    ),
    "knock_ahead": (
        "With {hand} you are probably ahead, so close before your opponent catches up.",
        "Con {hand} sei probabilmente in vantaggio: chiudi prima che l'avversario recuperi.",
    ),
    "knock_even": (
        "With {hand} it could go either way, and no swap is clearly better.",
        "Con {hand} la mano è incerta, e nessuno scambio è davvero migliore.",
    ),
    "knock_behind": (
        "With {hand} the odds are against you, but no swap is clearly better.",
        "Con {hand} parti in svantaggio, ma nessuno scambio è davvero migliore.",
    ),
    "swap_all": (
        "The table's three cards give you {hand}, and leave your opponent just one turn.",
        "Le tre carte del piatto ti danno {hand}, e lasciano all'avversario un solo turno.",
    ),
    "improve": (
        "This raises your hand to {hand}, the most that these six cards allow.",
        "Così sali a {hand}, il massimo possibile con queste sei carte.",
    ),
    "deny": (
        "This leaves your opponent less on the table; {instead} has a smaller chance ({other}).",
        "Così lasci meno carte utili all'avversario; {instead} dà meno possibilità ({other}).",
    ),
    "pair": (
        "This leaves you one card short of a tris; {instead} has a smaller chance ({other}).",
        "Così sei a una carta dal tris; {instead} dà meno possibilità ({other}).",
    ),
    "run": (
        "This leaves you one card short of a scala; {instead} has a smaller chance ({other}).",
        "Così sei a una carta dalla scala; {instead} dà meno possibilità ({other}).",
    ),
    "wait": (
        "Play on with {hand} and wait for a better card; {instead} has a smaller chance ({other}).",
        "Resta con {hand} e aspetta una carta migliore; {instead} dà meno possibilità ({other}).",
    ),
}
HANDS = {
    "punti": ("{} points", "{} punti"),
    "scala": ("a petrangola (scala)", "una petrangola (scala)"),
    "tris": ("a petrangola (tris)", "una petrangola (tris)"),
}
KNOCKING = ("knocking now", "bussare ora")
GOING_FOR = ("going for {}", "salire a {}")
GIVE_UP = ("Give up your petrangola", "Rinuncia alla tua petrangola")
PASS_BY = ("Pass the petrangola by", "Lascia stare la petrangola")
