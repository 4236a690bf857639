// A right solution where an inner cell is its number plus 100. Tests edit it into wrong ones.
const val GOAL = 42

fun advance(cell: Int, first: Boolean) = when {
    first && cell == 10 -> 113
    first && cell == 20 -> 122
    first && cell == 30 -> 128
    cell == 113 || cell == 116 -> cell + 3
    cell in 126..128 -> cell - 1
    cell == 119 || cell == 124 -> 125
    cell == 125 || cell == 130 -> cell + 5
    cell == 135 -> 40
    cell == GOAL -> GOAL
    else -> cell + 2
}

fun best(dice: IntArray, turn: Int, pieces: IntArray): Int {
    if (turn == 10) return 0
    var most = -1000
    for (i in 0..3) {
        val from = pieces[i]
        var to = from
        for (step in 0 until dice[turn]) to = advance(to, step == 0)
        if (from == GOAL || (to != GOAL && to in pieces)) continue
        pieces[i] = to
        most = maxOf(most, (if (to == GOAL) 0 else to % 100) + best(dice, turn + 1, pieces))
        pieces[i] = from
    }
    return most
}

fun main() {
    val dice = readLine()!!.split(" ").map { it.toInt() }.toIntArray()
    println(maxOf(0, best(dice, 0, IntArray(4))))
}
