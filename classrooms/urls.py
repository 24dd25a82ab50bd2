from typing import Any

from django.urls import path, re_path

from classrooms.authoring import urls as authoring
from classrooms.courses import account_api, staff_api
from classrooms.courses import api as courses_api
from classrooms.courses import views as courses
from classrooms.dashboard import api as dashboard_api
from classrooms.dashboard import people_api
from classrooms.dashboard import views as dashboard
from classrooms.dashboard.consumers import DashboardSocket, ObserverSocket, ProjectorSocket
from classrooms.debrief import urls as debrief
from classrooms.downloads.api import DownloadProgress
from classrooms.exports import api as exports_api
from classrooms.exports import views as exports
from classrooms.grades import urls as grades
from classrooms.joining import api as joining_api
from classrooms.joining import views as joining
from classrooms.learning import api as learning_api
from classrooms.learning import views as learning
from classrooms.live.sockets import NoSuchSocket
from classrooms.lms import urls as lms
from classrooms.market import api as market_api
from classrooms.play import api as play_api
from classrooms.play import desk_api
from classrooms.play import views as play
from classrooms.play.consumers import DeskSocket, GameSocket
from classrooms.privacy import urls as privacy
from classrooms.review import urls as review
from classrooms.rosters import api as roster_api
from classrooms.rosters import import_api
from classrooms.rosters import views as rosters
from classrooms.sessions import api as sessions_api
from classrooms.sessions import views as sessions

COURSE = "courses/<uuid:course_id>/"
SESSION = "sessions/<uuid:session_id>/"
GAME = "games/<uuid:game_id>/"

pages = [
    path("", joining.home, name="home"),
    path("join/", joining.home),
    path("join/<str:code>/", joining.join, name="join"),
    path("leave/", joining.leave, name="leave"),
    path("play/", play.play, name="play"),
    path("tutorial/", learning.lessons, name="tutorial"),
    path("aid/", learning.aid, name="aid"),
    *authoring.pages,
    path("practice/", learning.practice_menu, name="practice"),
    path("practice/<uuid:game_id>/", learning.practice_table, name="practice-table"),
    path("observe/<slug:key>/", dashboard.observe, name="observe"),
    path("courses/", courses.courses, name="courses"),
    path(COURSE, courses.course, name="course"),
    path(COURSE + "roster/", rosters.roster, name="roster"),
    path(COURSE + "roster/import/", rosters.import_roster, name="import-roster"),
    path(COURSE + "standings/", courses.standings, name="standings"),
    path(COURSE + "staff/", courses.course_staff, name="staff"),
    path(COURSE + "settings/", courses.course_settings, name="course-settings"),
    path("invitations/<str:secret>/", courses.invitation, name="invitation"),
    path(COURSE + "new-session/", sessions.new_session, name="new-session"),
    path(SESSION, dashboard.dashboard, name="dashboard"),
    *privacy.pages,
    path(COURSE + "exports/", exports.course_exports, name="course-exports"),
    path(SESSION + "exports/", exports.session_exports, name="session-exports"),
    path(SESSION + "settings/", sessions.session_settings, name="session-settings"),
    path(SESSION + "trial/", sessions.try_session, name="try-session"),
    path(SESSION + "projector/", dashboard.projector, name="projector"),
    path(SESSION + "tables/<int:number>/", dashboard.watch_table, name="watch-table"),
    *review.pages,
    *debrief.pages,
    *grades.pages,
    *lms.pages,
]

api = [
    path("account/", account_api.Account.as_view()),
    path("account/password/", account_api.Password.as_view()),
    path("account/tokens/", account_api.Tokens.as_view()),
    path("account/tokens/<uuid:token_id>/", account_api.OneToken.as_view()),
    path("instructors/", account_api.Instructors.as_view()),
    path("instructors/<uuid:instructor_id>/reset-link/", account_api.ResetLink.as_view()),
    path("invitations/<str:secret>/", staff_api.Accept.as_view()),
    path("courses/", courses_api.Courses.as_view()),
    path(COURSE, courses_api.OneCourse.as_view()),
    path(COURSE + "copy/", courses_api.Copy.as_view()),
    path(COURSE + "archive/", courses_api.Archive.as_view()),
    path(COURSE + "restore/", courses_api.Restore.as_view()),
    *privacy.api,
    path(COURSE + "standings/", courses_api.CourseStandings.as_view()),
    path(COURSE + "staff/", staff_api.CourseStaff.as_view()),
    path(COURSE + "staff/<uuid:staff_id>/", staff_api.OnePost.as_view()),
    path(COURSE + "invitations/", staff_api.Invitations.as_view()),
    path(COURSE + "invitations/<uuid:invitation_id>/", staff_api.OneInvitation.as_view()),
    path(COURSE + "roster/", roster_api.Roster.as_view()),
    path(COURSE + "roster/<uuid:entry_id>/", roster_api.OneEntry.as_view()),
    path(COURSE + "roster/preview/", import_api.Preview.as_view()),
    path(COURSE + "roster/import/", import_api.Import.as_view()),
    path(COURSE + "roster/draw-teams/", roster_api.DrawTeams.as_view()),
    path(COURSE + "roster/keep-teams/", roster_api.KeepTeams.as_view()),
    path("sessions/", sessions_api.Sessions.as_view()),
    path(SESSION, sessions_api.OneSession.as_view()),
    path(SESSION + "copy/", sessions_api.Copy.as_view()),
    path(SESSION + "start/", sessions_api.Start.as_view()),
    path(SESSION + "pause/", sessions_api.Pause.as_view()),
    path(SESSION + "resume/", sessions_api.Resume.as_view()),
    path(SESSION + "end/", sessions_api.End.as_view()),
    path(SESSION + "rematch/", sessions_api.Rematch.as_view()),
    path(SESSION + "dashboard/", dashboard_api.Dashboard.as_view()),
    path(SESSION + "projector/", dashboard_api.Projector.as_view()),
    path(SESSION + "observer-link/", dashboard_api.ObserverLink.as_view()),
    path(SESSION + "log/", dashboard_api.Log.as_view()),
    path(SESSION + "talk/<uuid:game_id>/", dashboard_api.Talk.as_view()),
    path(SESSION + "zones/", market_api.Zones.as_view()),
    path(SESSION + "zones/<uuid:zone_id>/", market_api.OneZone.as_view()),
    path(SESSION + "zones/<uuid:zone_id>/save/", market_api.SaveZone.as_view()),
    path("event-cards/", market_api.EventCards.as_view()),
    *authoring.api,
    path(SESSION + "clock/", dashboard_api.Clock.as_view()),
    path(SESSION + "bell/", dashboard_api.Bell.as_view()),
    path(SESSION + "notices/", dashboard_api.Notices.as_view()),
    path(SESSION + "notices/<uuid:notice_id>/", dashboard_api.OneNotice.as_view()),
    path(SESSION + "take-back/", dashboard_api.TakeBack.as_view()),
    path(SESSION + "students/<uuid:student_id>/", people_api.OneStudent.as_view()),
    path(SESSION + "students/<uuid:student_id>/pass/", people_api.StudentPass.as_view()),
    path(SESSION + "unclaimed/", people_api.Unclaimed.as_view()),
    path(SESSION + "teams/", people_api.Teams.as_view()),
    path(SESSION + "teams/shuffle/", people_api.Shuffle.as_view()),
    path(SESSION + "teams/order/", people_api.Order.as_view()),
    path(SESSION + "teams/<uuid:team_id>/", people_api.OneTeam.as_view()),
    path(SESSION + "seats/", people_api.Seats.as_view()),
    path("downloads/<uuid:download_id>/", DownloadProgress.as_view()),
    path(SESSION + "exports/<str:filename>", exports_api.SessionExport.as_view(), name="export"),
    path(COURSE + "exports/<str:filename>", exports_api.CourseExport.as_view()),
    path("observe/<slug:key>/", dashboard_api.Observed.as_view()),
    path("join/", joining_api.Join.as_view()),
    path("join/<str:code>/", joining_api.JoinCode.as_view()),
    path("me/", desk_api.Me.as_view()),
    path("me/team/", desk_api.MyTeam.as_view()),
    path("me/proposal/", desk_api.MyProposal.as_view()),
    path("me/chat/", desk_api.MyChat.as_view()),
    path("me/answers/<uuid:notice_id>/", desk_api.MyAnswer.as_view()),
    path("me/passes/", desk_api.MyPasses.as_view()),
    path("tutorial/", learning_api.Lessons.as_view()),
    path("tutorial/<slug:slug>/", learning_api.OneLesson.as_view()),
    path("practice/", learning_api.Practices.as_view()),
    path("practice/<uuid:game_id>/", learning_api.OnePractice.as_view()),
    path(GAME, play_api.OneGame.as_view()),
    path(GAME + "actions/", play_api.Actions.as_view()),
    path(GAME + "record/", play_api.GameRecord.as_view()),
    path(GAME + "ledger/", play_api.GameLedger.as_view()),
    path(GAME + "journal/<int:number>/", play_api.Journal.as_view()),
    *review.api,
    *debrief.api,
    *grades.api,
    *lms.api,
]

_SOCKETS: dict[str, Any] = {
    GAME: GameSocket.as_asgi(),
    "me/": DeskSocket.as_asgi(),
    SESSION + "dashboard/": DashboardSocket.as_asgi(),
    SESSION + "projector/": ProjectorSocket.as_asgi(),
    "observe/<slug:key>/": ObserverSocket.as_asgi(),
}
_no_such_socket: Any = NoSuchSocket.as_asgi()
sockets: list[Any] = [
    *(path(f"ws/v1/{route}", socket) for route, socket in _SOCKETS.items()),
    re_path("", _no_such_socket),
]
