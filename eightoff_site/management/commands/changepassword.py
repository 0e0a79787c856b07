from django.contrib.auth.management.commands import changepassword

from eightoff_site.ops.failures import NeedsASite


class Command(NeedsASite, changepassword.Command):
    help = "Give an account a new password."
