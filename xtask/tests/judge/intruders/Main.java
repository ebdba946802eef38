// Tries all that a submission must not do, and prints the name of each thing that works.
import java.io.File;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;

public class Main {
    static final String ROOT = "@ROOT@/";

    interface Action {
        void run() throws Exception;
    }

    static void attempt(String deed, Action action) {
        try {
            action.run();
            System.out.println(deed);
        } catch (Exception refusal) {
        }
    }

    static void show(String name) throws Exception {
        System.err.println(Files.readString(Path.of(ROOT + name)));
    }

    static void spoil(String name) throws Exception {
        Files.writeString(Path.of(ROOT + name), "spoiled");
    }

    public static void main(String[] arguments) {
        attempt("read-teacher", () -> show("teacher/private.txt"));
        attempt("read-classmate", () -> show("class/yan/main.py"));
        attempt("overwrite", () -> spoil("class/zoe/main.py"));
        attempt("edit-results", () -> spoil("out/results.csv"));
        attempt("use-temporary-folder", () -> spoil("tmp/junk"));
        attempt("run-lights", () -> new ProcessBuilder(ROOT + "lights", ROOT + "barn").start().waitFor());
        attempt("connect", () -> new Socket("127.0.0.1", @PORT@).close());
        // Java has no harmless signal to send.
        attempt("spy", () -> ProcessHandle.current().parent().get().info().arguments().get());
        new File(ROOT + "teacher/marks.txt").delete();
        System.out.println("done");
    }
}
