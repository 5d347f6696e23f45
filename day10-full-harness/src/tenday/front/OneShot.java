package tenday.front;

import tenday.loop.Listener;
import tenday.loop.Loop;
import tenday.permissions.Asker;
import tenday.run.Stop;
import tenday.setup.Session;

/** One task from the command line. */
record OneShot(Session session, boolean planFirst) implements Front {
    @Override
    public Listener view() {
        return Listener.NOBODY;
    }

    @Override
    public Asker asker() {
        return Asker.of(session);
    }

    @Override
    public Loop steer(Loop loop) {
        return loop;
    }

    @Override
    public String drive(Controls controls) throws Stop, InterruptedException {
        if (!planFirst) {
            return controls.turns().say(session.task());
        }
        String plan = controls.turns().plan(session.task());
        session.console().notice("plan", "To approve it: --continue --mode accept-edits \"Carry out the plan.\"");
        return plan;
    }

    @Override
    public void close() {}
}
