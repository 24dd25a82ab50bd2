from django.conf import settings
from django.contrib.auth import login
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import LoginView, LogoutView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts import links, school_sign_in
from accounts.forms import SignInForm, WelcomeForm
from accounts.models import Instructor

sign_in = LoginView.as_view(
    template_name="accounts/sign_in.html",
    form_class=SignInForm,
    redirect_authenticated_user=True,
    extra_context={"has_school": bool(settings.SCHOOL_SIGN_IN)},
)
# Atomic, so that the browser's sockets are told only once its sign-in is gone.
sign_out = transaction.atomic(LogoutView.as_view())


@never_cache
def welcome(request: HttpRequest, secret: str) -> HttpResponse:
    link = links.open_link(secret)
    if link is None:
        return render(request, "accounts/spent_link.html", status=404)
    form = WelcomeForm(request.POST if request.method == "POST" else None, link.instructor)
    if not form.is_valid():
        return render(request, "accounts/welcome.html", {"form": form, "first": link.instructor is None})
    with transaction.atomic():
        if not links.spend(link):
            return render(request, "accounts/spent_link.html", status=404)
        login(request, form.save())
    return redirect("courses")


@never_cache
@login_required
def account(request: HttpRequest) -> HttpResponse:
    me = request.user
    assert isinstance(me, Instructor)
    context = {
        "tokens": me.tokens.order_by("created_at"),
        "colleagues": Instructor.objects.exclude(id=me.id).order_by("email") if me.is_administrator else None,
        "is_public": bool(settings.PUBLIC_URL),
        "has_school": bool(settings.SCHOOL_SIGN_IN),
        "uses_school": school_sign_in.is_connected(me),
    }
    return render(request, "accounts/account.html", context)
