"""The settings for accounts, which the site's settings take in whole."""

from eightoff_site import environment as _environment

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
PASSWORD_RESET_TIMEOUT = 24 * 3600

ACCOUNT_ADAPTER = "eightoff_site.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "eightoff_site.accounts.forms.LoginForm",
    "signup": "eightoff_site.accounts.forms.SignupForm",
    "change_password": "eightoff_site.accounts.forms.ChangePasswordForm",
    "reset_password_from_key": "eightoff_site.accounts.forms.NewPasswordForm",
}
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*", "email"]
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True

# An address is only where reset links go. Accounts may share one, so that no form ever has to
# say that it is taken.
ACCOUNT_UNIQUE_EMAIL = False
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = ""

ACCOUNT_RATE_LIMITS = _environment.switch("EIGHTOFF_RATE_LIMITS") and {
    "signup": "20/m/ip",
    "login": "30/m/ip",
    "login_failed": "10/m/ip,5/m/key,60/h/key",
    "reset_password": "10/m/ip,3/m/key,10/h/key",
}
