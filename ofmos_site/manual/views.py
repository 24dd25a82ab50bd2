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
    file = settings.MANUAL_DIR / "pictures" / f"{name}.png"
    if not file.is_file():
        raise Http404
    return HttpResponse(file.read_bytes(), content_type="image/png")
