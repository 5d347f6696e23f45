package tenday.quick;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import javax.net.ssl.SSLContext;
import tenday.process.QuickExit;

/** Calls an agent's main, in the agent's own JVM. It spares it two waits of Java's HTTP client, at the start and at the end. */
public final class AgentMain {
    static final String PROPERTY = "tenday.main";

    private AgentMain() {}

    public static void main(String[] args) throws Throwable {
        SSLContext.setDefault(new SSLContext(new TlsOnDemand(), null, "Default") {});
        Runtime.getRuntime().addShutdownHook(new Thread(QuickExit::endHttpThreads));
        Method main = Class.forName(System.getProperty(PROPERTY)).getMethod("main", String[].class);
        main.setAccessible(true); // Its class need not be public.
        try {
            main.invoke(null, (Object) args);
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }
}
