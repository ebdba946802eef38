//@ only boj usaco ioi
//@ say "solution-idea"
//@ only openjudge
//@ say "solution-idea-rooms-only"
//@ end

import java.util.*;

public class Main {
    //@ say "solution-sides"
    static final int[] WALL = {1, 2, 4, 8};
    static final int[] ROW_STEP = {0, -1, 0, 1};
    static final int[] COL_STEP = {-1, 0, 1, 0};

    static int[][] walls;
    //@ say "solution-room"
    static int[][] room;
    //@ say "solution-sizes"
    static List<Integer> sizes = new ArrayList<>();

    //@ say "solution-label"
    static int labelRoom(int startRow, int startCol, int number) {
        Queue<int[]> cells = new ArrayDeque<>();
        room[startRow][startCol] = number;
        cells.add(new int[] {startRow, startCol});
        int count = 0;
        while (!cells.isEmpty()) {
            int[] cell = cells.remove();
            int row = cell[0];
            int col = cell[1];
            count++;
            for (int side = 0; side < 4; side++) {
                //@ say "solution-closed"
                if ((walls[row][col] & WALL[side]) != 0) continue;
                int nextRow = row + ROW_STEP[side];
                int nextCol = col + COL_STEP[side];
                if (room[nextRow][nextCol] == -1) {
                    //@ say "solution-mark-early"
                    room[nextRow][nextCol] = number;
                    cells.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return count;
    }

    //@ only boj usaco ioi
    //@ say "solution-joined"
    static int joinedSize(int first, int second) {
        if (first == second) return 0;
        return sizes.get(first) + sizes.get(second);
    }

    //@ end
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        //@ only boj usaco
        //@ say "solution-width-first"
        int width = in.nextInt();
        int height = in.nextInt();
        //@ only ioi openjudge
        //@ say "solution-height-first"
        int height = in.nextInt();
        int width = in.nextInt();
        //@ end
        walls = new int[height][width];
        room = new int[height][width];
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                walls[row][col] = in.nextInt();
                room[row][col] = -1;
            }
        }

        //@ say "solution-find-rooms"
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                if (room[row][col] == -1) {
                    int number = sizes.size();
                    sizes.add(labelRoom(row, col, number));
                }
            }
        }

        //@ only boj
        //@ say "solution-try-walls"
        int best = 0;
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                int here = room[row][col];
                if (row > 0) {
                    best = Math.max(best, joinedSize(here, room[row - 1][col]));
                }
                if (col + 1 < width) {
                    best = Math.max(best, joinedSize(here, room[row][col + 1]));
                }
            }
        }

        //@ only usaco ioi
        //@ say "solution-try-walls"
        //@ only usaco
        //@ say "solution-first-tie"
        //@ only ioi
        //@ say "solution-any-tie"
        //@ only usaco ioi
        int best = 0;
        int bestRow = 0;
        int bestCol = 0;
        char bestSide = 'N';
        for (int col = 0; col < width; col++) {
            for (int row = height - 1; row >= 0; row--) {
                int here = room[row][col];
                int north = row > 0 ? joinedSize(here, room[row - 1][col]) : 0;
                int east = col + 1 < width ? joinedSize(here, room[row][col + 1]) : 0;
                if (Math.max(north, east) > best) {
                    best = Math.max(north, east);
                    bestRow = row;
                    bestCol = col;
                    bestSide = north >= east ? 'N' : 'E';
                }
            }
        }

        //@ end
        System.out.println(sizes.size());
        System.out.println(Collections.max(sizes));
        //@ only boj usaco
        System.out.println(best);
        //@ only usaco ioi
        //@ say "solution-from-one"
        System.out.println((bestRow + 1) + " " + (bestCol + 1) + " " + bestSide);
        //@ end
    }
}
