// fault: The largest clump starts at Integer.MIN_VALUE, which is printed when no ice is left.
// verdict: wrong-answer; shows: small; behaves like: no-ice
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};
    static int side;
    static int[][] ice;

    static boolean icy(int r, int c) {
        return r >= 0 && r < side && c >= 0 && c < side && ice[r][c] > 0;
    }

    static void turn(int len) {
        int[][] next = new int[side][side];
        for (int r = 0; r < side; r += len)
            for (int c = 0; c < side; c += len)
                for (int i = 0; i < len; i++)
                    for (int j = 0; j < len; j++) next[r + j][c + len - 1 - i] = ice[r + i][c + j];
        ice = next;
    }

    static void melt() {
        int[][] next = new int[side][side];
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                int around = 0;
                for (int d = 0; d < 4; d++) if (icy(r + DR[d], c + DC[d])) around++;
                next[r][c] = ice[r][c] > 0 && around < 3 ? ice[r][c] - 1 : ice[r][c];
            }
        }
        ice = next;
    }

    static int takeClump(int row, int col) {
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        ice[row][col] = 0;
        int cells = 0;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            cells++;
            for (int d = 0; d < 4; d++) {
                int r = at[0] + DR[d], c = at[1] + DC[d];
                if (!icy(r, c)) continue;
                ice[r][c] = 0;
                queue.add(new int[] {r, c});
            }
        }
        return cells;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        side = 1 << in.nextInt();
        int casts = in.nextInt();
        ice = new int[side][side];
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) ice[r][c] = in.nextInt();
        for (int i = 0; i < casts; i++) {
            turn(1 << in.nextInt());
            melt();
        }

        int total = 0;
        for (int[] row : ice) for (int amount : row) total += amount;
        int largest = Integer.MIN_VALUE;
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++)
                if (icy(r, c)) largest = Math.max(largest, takeClump(r, c));
        System.out.println(total);
        System.out.println(largest);
    }
}
