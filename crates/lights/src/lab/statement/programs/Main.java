//@ say "solution-idea"

import java.io.*;
import java.util.*;

public class Main {
    static final int[] ROW_STEP = {-1, 1, 0, 0};
    static final int[] COL_STEP = {0, 0, -1, 1};

    static class Room {
        final int row;
        final int col;
        boolean lit;
        boolean visited;
        //@ say "solution-switches"
        final List<Room> switches = new ArrayList<>();

        Room(int row, int col) {
            this.row = row;
            this.col = col;
        }
    }

    static Room[][] barn;
    static Queue<Room> rooms = new ArrayDeque<>();

    static Room neighbour(Room room, int side) {
        return barn[room.row + ROW_STEP[side]][room.col + COL_STEP[side]];
    }

    //@ say "solution-visit"
    static void enter(Room room) {
        room.visited = true;
        rooms.add(room);
    }

    static boolean touchesVisited(Room room) {
        for (int side = 0; side < 4; side++) {
            if (neighbour(room, side).visited) return true;
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());

        //@ say "solution-border"
        barn = new Room[n + 2][n + 2];
        for (int row = 0; row < n + 2; row++) {
            for (int col = 0; col < n + 2; col++) {
                barn[row][col] = new Room(row, col);
            }
        }
        for (int i = 0; i < m; i++) {
            line = new StringTokenizer(in.readLine());
            int x = Integer.parseInt(line.nextToken());
            int y = Integer.parseInt(line.nextToken());
            int a = Integer.parseInt(line.nextToken());
            int b = Integer.parseInt(line.nextToken());
            barn[x][y].switches.add(barn[a][b]);
        }

        //@ say "solution-start"
        barn[1][1].lit = true;
        int litCount = 1;
        enter(barn[1][1]);
        while (!rooms.isEmpty()) {
            Room room = rooms.remove();

            //@ say "solution-use-switches"
            for (Room target : room.switches) {
                if (target.lit) continue;
                target.lit = true;
                litCount++;
                //@ say "solution-late-light"
                if (touchesVisited(target)) enter(target);
            }

            //@ say "solution-walk"
            for (int side = 0; side < 4; side++) {
                Room next = neighbour(room, side);
                if (next.lit && !next.visited) enter(next);
            }
        }

        //@ say "solution-answer"
        System.out.println(litCount);
    }
}
