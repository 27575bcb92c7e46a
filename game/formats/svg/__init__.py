"""Drawing an SVG that a user has brought, so that it can be read as any other picture is."""
