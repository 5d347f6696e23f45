import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;

/** Reaches the parsers that are not public, so that none has to become so for the fuzzer's sake. */
@NullMarked
final class Hidden {
    private Hidden() {}

    /** The type's name starts below tenday. */
    static Object make(String type, Object... arguments) throws Exception {
        Constructor<?> constructor = Class.forName("tenday." + type).getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return constructor.newInstance(arguments);
    }

    /** On an object, or on the type of this name. */
    static void call(Object target, String name, Object... arguments) throws Exception {
        var unused = get(target, name, arguments);
    }

    /** The same, with its result. */
    static Object get(Object target, String name, Object... arguments) throws Exception {
        Class<?> type = target instanceof String named ? Class.forName("tenday." + named) : target.getClass();
        Method method = Stream.of(type.getDeclaredMethods())
                .filter(found -> found.getName().equals(name) && found.getParameterCount() == arguments.length)
                .findFirst()
                .orElseThrow();
        method.setAccessible(true);
        try {
            return requireNonNullElse(method.invoke(target, arguments), "nothing");
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof Exception cause ? cause : e;
        }
    }
}
