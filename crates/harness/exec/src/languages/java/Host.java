package gridlab;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;

/**
 * Runs one program on many inputs in one process. `runner/host.rs` describes the protocol.
 *
 * <p>Each input gets a new class loader, and so new static fields. The arguments are a folder of
 * classes and the main class, or a jar alone.
 */
public class Host {
    static final int UNSURE = -1;
    static final int MAX_FRAMES = 30;
    static final int MAX_SAMPLES = 40;

    static File classes;
    static String mainClass;
    static volatile int status;
    static int samples;
    /** The size of the program's files when it called `System.exit`, or null if it has not. */
    static volatile Long bytesAtExit;
    static Closeable[] outputs;

    public static void main(String[] arguments) throws Exception {
        classes = new File(arguments[0]);
        mainClass = arguments.length > 1 ? arguments[1] : mainClassOfJar();
        String interval = System.getenv("GRIDLAB_SAMPLE_MS");
        if (interval == null) {
            serve(System.getenv("GRIDLAB_STREAMS"));
        } else {
            Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> printFailure(failure));
            runOnce(new Loader(), Long.parseLong(interval));
        }
    }

    static String mainClassOfJar() throws IOException {
        try (JarFile jar = new JarFile(classes)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    static void serve(String streams) throws Exception {
        InputStream requests = new FileInputStream(System.getenv("GRIDLAB_REQUESTS"));
        OutputStream replies = new FileOutputStream(System.getenv("GRIDLAB_REPLIES"));
        replies.write("0\n".getBytes());
        while (requests.read() >= 0) {
            status = 0;
            bytesAtExit = null;
            // Closing these files drops what the program has not flushed, as a real exit does.
            try (InputStream in = new FileInputStream(new File(streams, "stdin"));
                    OutputStream out = new FileOutputStream(new File(streams, "stdout"));
                    OutputStream err = new FileOutputStream(new File(streams, "stderr"));
                    Loader loader = new LoaderWithoutExit()) {
                outputs = new Closeable[] {out, err};
                System.setIn(new BufferedInputStream(in));
                System.setOut(new PrintStream(new BufferedOutputStream(out), true));
                System.setErr(new PrintStream(err, true));
                runOnce(loader, 0);
            }
            // After a real exit, no `finally` block would have written to a file.
            if (bytesAtExit != null && bytesAtExit != bytesInFolder()) status = UNSURE;
            replies.write(Integer.toString(status).concat("\n").getBytes());
        }
    }

    /** The program calls this in place of `System.exit`. Nothing that it prints from now on counts. */
    public static synchronized void exit(int code) throws IOException {
        if (bytesAtExit == null) {
            for (Closeable output : outputs) output.close();
            bytesAtExit = bytesInFolder();
            status = code == 0 ? 0 : UNSURE;
        }
        throw new Error("the program has called System.exit");
    }

    static long bytesInFolder() {
        long bytes = 0;
        for (File file : new File(".").listFiles()) bytes += file.length();
        return bytes;
    }

    /** Waits for the program and all its threads. With an interval, prints their stacks meanwhile. */
    static void runOnce(ClassLoader loader, long interval) throws Exception {
        Thread thread = new Thread("main") {
            @Override
            public void run() {
                callMain(loader);
            }
        };
        for (thread.start(); thread != null; thread = threadStillRunning()) {
            // A sample of a deep stack is costly, so an endless recursion gets time to overflow.
            thread.join(samples == 0 ? 10 * interval : interval);
            if (interval > 0) printSample(thread);
            if (samples == MAX_SAMPLES) Runtime.getRuntime().halt(1);
        }
    }

    static void callMain(ClassLoader loader) {
        try {
            Class<?> type = loader.loadClass(mainClass);
            Method main = findMain(type);
            Object instance = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = type.getDeclaredConstructor();
                constructor.setAccessible(true);
                instance = constructor.newInstance();
            }
            Object[] arguments = {new String[0]};
            main.setAccessible(true);
            main.invoke(instance, Arrays.copyOf(arguments, main.getParameterCount()));
        } catch (InvocationTargetException failure) {
            if (bytesAtExit != null) return;
            printFailure(failure.getCause());
            // Running out of stack or memory depends on what ran before.
            status = failure.getCause() instanceof VirtualMachineError ? UNSURE : 1;
        } catch (ReflectiveOperationException | LinkageError failure) {
            status = UNSURE;
        }
    }

    /** From Java 25 on, `main` need not be public or static, or take arguments. */
    static Method findMain(Class<?> type) throws NoSuchMethodException {
        try {
            return type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException missing) {
            return type.getDeclaredMethod("main");
        }
    }

    static void printFailure(Throwable failure) {
        StackTraceElement[] frames = failure.getStackTrace();
        if (failure instanceof StackOverflowError) System.err.println("gridlab: depth " + frames.length);
        failure.setStackTrace(Arrays.copyOf(frames, Math.min(frames.length, MAX_FRAMES)));
        failure.printStackTrace();
    }

    /** The newest of the program's threads, since an older one is often just waiting for it. */
    static Thread threadStillRunning() {
        Thread[] threads = new Thread[Thread.activeCount() + 8];
        for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
            Thread thread = threads[index];
            boolean isOurs = thread == Thread.currentThread();
            if (!isOurs && !thread.isDaemon() && thread.isAlive()) return thread;
        }
        return null;
    }

    static void printSample(Thread thread) {
        samples++;
        StringBuilder text = new StringBuilder("gridlab: sample\n");
        StackTraceElement[] frames = thread.getStackTrace();
        for (int index = 0; index < Math.min(frames.length, MAX_FRAMES); index++) {
            text.append(frames[index]).append('\n');
        }
        System.err.print(text.append("gridlab: depth ").append(frames.length).append('\n'));
    }

    /** It sees the program's classes and the JDK's, and none of ours. */
    static class Loader extends URLClassLoader {
        Loader() throws IOException {
            super(new URL[] {classes.toURI().toURL()}, getSystemClassLoader().getParent());
        }
    }

    /** In the classes that it loads, `System.exit` means {@link Host#exit}. */
    static class LoaderWithoutExit extends Loader {
        static final Map<String, byte[]> changedClasses = new HashMap<>();

        LoaderWithoutExit() throws IOException {}

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Host.class.getName())) return Host.class;
            if (!changedClasses.containsKey(name)) {
                try (InputStream file = getResourceAsStream(name.replace('.', '/').concat(".class"))) {
                    if (file == null) throw new ClassNotFoundException(name);
                    changedClasses.put(name, withoutExit(readAll(file)));
                } catch (IOException failure) {
                    throw new ClassNotFoundException(name, failure);
                }
            }
            byte[] bytes = changedClasses.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }

        /** Java 8 has no `readAllBytes`. */
        static byte[] readAll(InputStream file) throws IOException {
            ByteArrayOutputStream all = new ByteArrayOutputStream();
            byte[] part = new byte[8192];
            for (int length; (length = file.read(part)) > 0; ) all.write(part, 0, length);
            return all.toByteArray();
        }

        /**
         * A class file starts with a table of constants. A method is named there by two of them: its class,
         * and its name and type. This adds our class to the table, and makes it the class of `exit`.
         */
        static byte[] withoutExit(byte[] bytes) throws IOException {
            final int COUNT_AT = 8, TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
            // How many bytes follow each kind of constant's first, which gives its kind.
            final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
            ByteBuffer file = ByteBuffer.wrap(bytes);
            int count = file.getChar(COUNT_AT);
            int[] starts = new int[count];
            int end = COUNT_AT + 2;
            for (int index = 1; index < count; index++) {
                int kind = bytes[end];
                starts[index] = end;
                end += 1 + SIZES[kind] + (kind == TEXT ? file.getChar(end + 1) : 0);
                if (kind == LONG || kind == DOUBLE) index++;
            }
            for (int start : starts) {
                if (start > 0 && bytes[start] == METHOD
                        && nameOf(file, starts, start + 1).equals("java/lang/System")
                        && nameOf(file, starts, start + 3).equals("exit")) {
                    file.putChar(start + 1, (char) (count + 1));
                }
            }
            file.putChar(COUNT_AT, (char) (count + 2));

            ByteArrayOutputStream changed = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(changed);
            out.write(bytes, 0, end);
            out.writeByte(TEXT);
            out.writeUTF("gridlab/Host");
            out.writeByte(CLASS);
            out.writeShort(count);
            out.write(bytes, end, bytes.length - end);
            return changed.toByteArray();
        }

        /** The name of the constant whose number stands at `place`. */
        static String nameOf(ByteBuffer file, int[] starts, int place) throws IOException {
            int constant = starts[file.getChar(place)];
            int text = starts[file.getChar(constant + 1)];
            return new String(file.array(), text + 3, file.getChar(text + 1), "UTF-8");
        }
    }
}
