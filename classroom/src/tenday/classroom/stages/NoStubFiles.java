package tenday.classroom.stages;

import com.github.tomakehurst.wiremock.standalone.MappingsSource;
import com.github.tomakehurst.wiremock.stubbing.StubMapping;
import com.github.tomakehurst.wiremock.stubbing.StubMappings;
import java.util.List;

/** Keeps WireMock's stubs in memory. By default it would read those of the current folder, and take twice as long to start. */
final class NoStubFiles implements MappingsSource {
    @Override
    public void loadMappingsInto(StubMappings stubs) {}

    @Override
    public void save(List<StubMapping> stubs) {}

    @Override
    public void save(StubMapping stub) {}

    @Override
    @SuppressWarnings("removal") // The interface still demands it.
    public void remove(StubMapping stub) {}

    @Override
    public void removeAll() {}
}
