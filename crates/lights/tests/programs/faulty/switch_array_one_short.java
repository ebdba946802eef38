// fault: Switches are numbered from 1 in an array of 20,000, so the last of 20,000 does not fit.
// verdict: runtime-error; shows: limit; behaves like: none
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;

public class Main {
    static final int[] DX = {1, -1, 0, 0};
    static final int[] DY = {0, 0, 1, -1};
    static StreamTokenizer in = new StreamTokenizer(new InputStreamReader(System.in));
    static int n, count = 1;
    static int[][] head = new int[101][101];
    static int[][] switches = new int[20000][];
    static boolean[][] lit = new boolean[101][101];

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Walks from the start until some room's switches turn on a new light.
    static boolean search() {
        boolean[][] seen = new boolean[n + 1][n + 1];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 1});
        seen[1][1] = true;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            int before = count;
            for (int i = head[at[0]][at[1]]; i != 0; i = switches[i][2]) {
                int a = switches[i][0], b = switches[i][1];
                if (!lit[a][b]) count++;
                lit[a][b] = true;
            }
            if (count > before) return true;
            for (int d = 0; d < 4; d++) {
                int x = at[0] + DX[d], y = at[1] + DY[d];
                if (x < 1 || x > n || y < 1 || y > n || !lit[x][y] || seen[x][y]) continue;
                seen[x][y] = true;
                queue.add(new int[] {x, y});
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        int m = nextInt();
        for (int i = 1; i <= m; i++) {
            int x = nextInt(), y = nextInt(), a = nextInt(), b = nextInt();
            switches[i] = new int[] {a, b, head[x][y]};
            head[x][y] = i;
        }
        lit[1][1] = true;
        while (search()) {}
        System.out.println(count);
    }
}
