"""The modules that the browser's worker calls. Each has a `handle(request, site)`."""
