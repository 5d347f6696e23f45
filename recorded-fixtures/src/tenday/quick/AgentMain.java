package tenday.quick;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import tenday.process.QuickExit;

/** Calls an agent's main, in the agent's own JVM. It spares it two waits of Java's HTTP client, at the start and at the end. */
public final class AgentMain {
    static final String PROPERTY = "tenday.main";

    private AgentMain() {}

    public static void main(String[] args) throws Throwable {
        SSLContext.setDefault(new SSLContext(new TlsOnDemand(), null, "Default") {});
        Runtime.getRuntime().addShutdownHook(new Thread(QuickExit::endHttpThreads));
        Class<?> agent = Class.forName(System.getProperty(PROPERTY));
        Method main = mainOf(agent).orElseThrow();
        main.setAccessible(true); // Its class need not be public.
        try {
            main.invoke(
                    Modifier.isStatic(main.getModifiers()) ? null : newInstanceOf(agent),
                    main.getParameterCount() == 0 ? new Object[0] : new Object[] {args});
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** From Java 25, main need not be public or static, nor take arguments. */
    public static Optional<Method> mainOf(Class<?> type) {
        Method found = null;
        for (Method method : type.getDeclaredMethods()) { // No streams: this runs at each start of an agent.
            boolean takesArguments = Arrays.equals(method.getParameterTypes(), new Class<?>[] {String[].class});
            boolean isClassic = takesArguments
                    && Modifier.isPublic(method.getModifiers())
                    && Modifier.isStatic(method.getModifiers());
            boolean isNewer = Runtime.version().feature() >= 25
                    && (takesArguments || (found == null && method.getParameterCount() == 0));
            if (method.getName().equals("main") && (isClassic || isNewer)) {
                found = method;
            }
        }
        return Optional.ofNullable(found);
    }

    private static Object newInstanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
