package tenday.process;

/** An exiting JVM waits 0.3 s for HttpClient's idle thread, and before Java 21 a client cannot be closed. */
public final class QuickExit {
    private QuickExit() {}

    /** Only for the very end of the program: it breaks every HttpClient. */
    public static void endHttpThreads() {
        Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("HttpClient-\\d+-SelectorManager"))
                .forEach(Thread::interrupt);
    }
}
