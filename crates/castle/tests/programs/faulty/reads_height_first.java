// fault: It reads the height before the width.
// verdict: wrong-answer; shows: small; behaves like: header-swapped
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DR = {0, -1, 0, 1};
    static final int[] DC = {-1, 0, 1, 0};
    static int width, height;
    static int[][] walls;

    static int search(int row, int col, boolean[][] seen) {
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {row, col});
        seen[row][col] = true;
        int size = 0;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            size++;
            for (int d = 0; d < 4; d++) {
                int r = at[0] + DR[d], c = at[1] + DC[d];
                if (r < 0 || r >= height || c < 0 || c >= width) continue;
                if ((walls[at[0]][at[1]] & (1 << d)) != 0 || seen[r][c]) continue;
                seen[r][c] = true;
                queue.add(new int[] {r, c});
            }
        }
        return size;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        height = in.nextInt();
        width = in.nextInt();
        walls = new int[height][width];
        for (int r = 0; r < height; r++)
            for (int c = 0; c < width; c++) walls[r][c] = in.nextInt();

        int rooms = 0, largest = 0, best = 0;
        boolean[][] seen = new boolean[height][width];
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                if (seen[r][c]) continue;
                rooms++;
                largest = Math.max(largest, search(r, c, seen));
            }
        }
        for (int r = 0; r < height; r++) {
            for (int c = 0; c < width; c++) {
                for (int bit = 4; bit <= 8; bit *= 2) {
                    if ((walls[r][c] & bit) == 0) continue;
                    walls[r][c] -= bit;
                    best = Math.max(best, search(r, c, new boolean[height][width]));
                    walls[r][c] += bit;
                }
            }
        }
        System.out.println(rooms + "\n" + largest + "\n" + best);
    }
}
