
/** Goes after a schema, whose loops and methods call it. A short run never looks at the clock. */
class Gridlab {
    static int edit;
    static long end;
    static int steps = -20000;

    static {
        try (java.io.InputStream choice = new java.io.FileInputStream("gridlab-choice")) {
            byte[] bytes = new byte[64];
            java.lang.String[] words = new java.lang.String(bytes, 0, choice.read(bytes)).split(" ");
            edit = Integer.parseInt(words[0]);
            end = System.currentTimeMillis() + Integer.parseInt(words[1]);
        } catch (java.io.IOException failure) {
            throw new Error(failure);
        }
    }

    static boolean tick() {
        if (++steps >= 0 && steps % 256 == 0 && System.currentTimeMillis() > end) {
            throw new Error("out of time");
        }
        return true;
    }
}
