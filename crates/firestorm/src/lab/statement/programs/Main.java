//@ say "solution-idea"

import java.util.*;

public class Main {
    static final int[] ROW_STEP = {-1, 1, 0, 0};
    static final int[] COL_STEP = {0, 0, -1, 1};

    static int side;
    //@ say "solution-border"
    static int[][] ice;
    static boolean[][] visited;

    //@ say "solution-turn"
    static void turn(int block) {
        int[][] turned = new int[side + 2][side + 2];
        for (int top = 1; top <= side; top += block) {
            for (int left = 1; left <= side; left += block) {
                //@ say "solution-clockwise"
                int right = left + block - 1;
                for (int i = 0; i < block; i++) {
                    for (int j = 0; j < block; j++) {
                        turned[top + j][right - i] = ice[top + i][left + j];
                    }
                }
            }
        }
        ice = turned;
    }

    //@ say "solution-melt"
    static void melt() {
        List<int[]> melting = new ArrayList<>();
        for (int row = 1; row <= side; row++) {
            for (int col = 1; col <= side; col++) {
                //@ say "solution-no-ice"
                if (ice[row][col] == 0) continue;
                int icy = 0;
                for (int way = 0; way < 4; way++) {
                    if (ice[row + ROW_STEP[way]][col + COL_STEP[way]] > 0) icy++;
                }
                if (icy < 3) melting.add(new int[] {row, col});
            }
        }
        for (int[] cell : melting) {
            ice[cell[0]][cell[1]]--;
        }
    }

    //@ say "solution-clump"
    static int clumpSize(int startRow, int startCol) {
        Queue<int[]> cells = new ArrayDeque<>();
        visited[startRow][startCol] = true;
        cells.add(new int[] {startRow, startCol});
        int count = 0;
        while (!cells.isEmpty()) {
            int[] cell = cells.remove();
            count++;
            for (int way = 0; way < 4; way++) {
                int nextRow = cell[0] + ROW_STEP[way];
                int nextCol = cell[1] + COL_STEP[way];
                if (ice[nextRow][nextCol] > 0 && !visited[nextRow][nextCol]) {
                    visited[nextRow][nextCol] = true;
                    cells.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return count;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int q = in.nextInt();
        side = 1 << n;
        ice = new int[side + 2][side + 2];
        for (int row = 1; row <= side; row++) {
            for (int col = 1; col <= side; col++) {
                ice[row][col] = in.nextInt();
            }
        }

        for (int cast = 0; cast < q; cast++) {
            int level = in.nextInt();
            //@ say "solution-level-zero"
            if (level > 0) turn(1 << level);
            melt();
        }

        //@ say "solution-answers"
        int total = 0;
        int largest = 0;
        visited = new boolean[side + 2][side + 2];
        for (int row = 1; row <= side; row++) {
            for (int col = 1; col <= side; col++) {
                total += ice[row][col];
                if (ice[row][col] > 0 && !visited[row][col]) {
                    largest = Math.max(largest, clumpSize(row, col));
                }
            }
        }
        System.out.println(total);
        System.out.println(largest);
    }
}
