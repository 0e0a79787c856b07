import django.core.validators
import django.db.models.functions.text
from django.db import migrations, models

import eightoff_site.accounts.models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0001_initial"),
        ("auth", "0012_alter_user_first_name_max_length"),
    ]

    operations = [
        migrations.AlterModelManagers(
            name="user",
            managers=[
                ("objects", eightoff_site.accounts.models.UserManager()),
            ],
        ),
        migrations.AlterField(
            model_name="user",
            name="username",
            field=models.CharField(
                error_messages={"unique": "That username is taken."},
                max_length=30,
                unique=True,
                validators=[
                    django.core.validators.RegexValidator(
                        "\\A[A-Za-z0-9][A-Za-z0-9_.-]*\\Z",
                        "Use the letters A to Z, digits, and _ . or - after the first character.",
                    ),
                    django.core.validators.RegexValidator(
                        "(?i)\\A(guest|anonymous)[0-9_.-]*\\Z",
                        "That is what the site calls players who have no name. Choose another.",
                        inverse_match=True,
                    ),
                ],
                verbose_name="username",
            ),
        ),
        migrations.AlterConstraint(
            model_name="user",
            name="username_in_any_case",
            constraint=models.UniqueConstraint(
                django.db.models.functions.text.Lower("username"),
                name="username_in_any_case",
                violation_error_message="That username is taken.",
            ),
        ),
    ]
