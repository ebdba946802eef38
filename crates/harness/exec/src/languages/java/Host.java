package gridlab;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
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

    public static void main(String[] arguments) throws Exception {
        classes = new File(arguments[0]);
        mainClass = arguments.length > 1 ? arguments[1] : mainClassOfJar();
        String interval = System.getenv("GRIDLAB_SAMPLE_MS");
        if (interval == null) {
            serve(System.getenv("GRIDLAB_STREAMS"));
        } else {
            Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> printFailure(failure));
            runOnce(Long.parseLong(interval));
        }
    }

    static String mainClassOfJar() throws IOException {
        try (JarFile jar = new JarFile(classes)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    static void serve(String streams) throws Exception {
        InputStream requests = new FileInputStream(new File(streams, "requests"));
        OutputStream replies = new FileOutputStream(new File(streams, "replies"));
        replies.write("0\n".getBytes());
        while (requests.read() >= 0) {
            // Closing these files drops what the program has not flushed, as a real exit does.
            try (InputStream in = new FileInputStream(new File(streams, "stdin"));
                    OutputStream out = new FileOutputStream(new File(streams, "stdout"));
                    OutputStream err = new FileOutputStream(new File(streams, "stderr"))) {
                System.setIn(new BufferedInputStream(in));
                System.setOut(new PrintStream(new BufferedOutputStream(out), true));
                System.setErr(new PrintStream(err, true));
                runOnce(0);
            }
            replies.write(Integer.toString(status).concat("\n").getBytes());
        }
    }

    /** Waits for the program and all its threads. With an interval, prints their stacks meanwhile. */
    static void runOnce(long interval) throws Exception {
        status = 0;
        URL[] path = {classes.toURI().toURL()};
        ClassLoader jdkOnly = ClassLoader.getSystemClassLoader().getParent();
        try (URLClassLoader loader = new URLClassLoader(path, jdkOnly)) {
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
}
