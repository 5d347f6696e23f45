package tenday.loop;

/** Is told what happened, in order, and has no say in it. It must not throw. Inner loops call it from their threads. */
public interface Listener {
    Listener NOBODY = event -> {};

    void on(Event event);

    default Listener andThen(Listener next) {
        return event -> {
            on(event);
            next.on(event);
        };
    }
}
