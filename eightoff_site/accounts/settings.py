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
    "reset_password": "eightoff_site.accounts.forms.ResetForm",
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

# An address may be a whole school, so the tight limits are those on one account, the "key". They
# come first, so that tries at a locked account do not use up the address's allowance.
ACCOUNT_RATE_LIMITS = _environment.switch("EIGHTOFF_RATE_LIMITS") and {
    "signup": "400/m/ip,1200/h/ip",
    "login": "600/m/ip",
    "login_failed": "5/m/key,60/h/key,300/m/ip,1200/h/ip",
    "reset_password": "3/m/key,10/h/key,100/m/ip,600/h/ip",
    "reset_password_from_key": "300/m/ip",
}
