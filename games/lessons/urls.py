from django.urls import path

from games.lessons import views

urlpatterns = [path("learn", views.learn, name="learn")]
