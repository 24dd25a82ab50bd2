from django.http import HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware


class SlashRedirects(CommonMiddleware):
    class Redirect(HttpResponsePermanentRedirect):
        status_code = 308  # after a 301, a client would send its POST again as a GET

    response_redirect_class = Redirect
