// A right solution with linked nodes, in a package, named unlike its file. Tests edit it into wrong ones.
package boj.gold;

import java.io.BufferedReader;
import java.io.InputStreamReader;

class Node {
    int score;
    Node next, turn;

    static Node chain(Node last, int... scores) {
        for (int i = scores.length - 1; i >= 0; i--) {
            Node node = new Node();
            node.score = scores[i];
            node.next = last;
            last = node;
        }
        return last;
    }
}

public class Yut17825 {
    static final Node goal = new Node();
    static final Node[] pieces = new Node[4];
    static final int[] dice = new int[10];

    static int search(int depth) {
        int best = 0;
        for (int i = 0; depth < 10 && i < 4; i++) {
            Node from = pieces[i], to = from.turn != null ? from.turn : from.next;
            if (from == goal) continue;
            for (int step = 1; step < dice[depth] && to != goal; step++) to = to.next;
            boolean blocked = false;
            for (int j = 0; j < 4; j++) blocked |= j != i && to != goal && pieces[j] == to;
            if (blocked) continue;
            pieces[i] = to;
            best = Math.max(best, to.score + search(depth + 1));
            pieces[i] = from;
        }
        return best;
    }

    public static void main(String[] args) throws Exception {
        Node ring = Node.chain(goal, 40), centre = Node.chain(ring, 25, 30, 35);
        for (int score = 38; score >= 0; score -= 2) {
            ring = Node.chain(ring, score);
            if (score == 10) ring.turn = Node.chain(centre, 13, 16, 19);
            if (score == 20) ring.turn = Node.chain(centre, 22, 24);
            if (score == 30) ring.turn = Node.chain(centre, 28, 27, 26);
        }
        java.util.Arrays.fill(pieces, ring);
        String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
        for (int i = 0; i < 10; i++) dice[i] = line.charAt(2 * i) - '0';
        System.out.println(search(0));
    }
}
