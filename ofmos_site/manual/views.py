from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from ofmos_site.manual import pages


def manual(request: HttpRequest, name: str = pages.CONTENTS) -> HttpResponse:
    """Open to all, so that an instructor can send a page to the IT office."""
    if name not in pages.names():
        raise Http404
    return render(
        request, "manual/page.html", {"page": pages.page(name), "is_contents": name == pages.CONTENTS}
    )


def picture(request: HttpRequest, name: str) -> HttpResponse:
    # Looked for among those there are, so that no name from outside becomes a path.
    file = next((file for file in settings.MANUAL_DIR.glob("pictures/*.png") if file.stem == name), None)
    if file is None:
        raise Http404
    return HttpResponse(file.read_bytes(), content_type="image/png")
