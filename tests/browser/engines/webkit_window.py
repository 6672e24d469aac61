"""The browser that WebKitWebDriver starts. Unlike WebKitGTK's own, it can be as narrow as a phone, and prints
to a file with no dialog."""

import json

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402 (the versions must be chosen first)

PAPERS = {"A4": Gtk.PAPER_NAME_A4, "Letter": Gtk.PAPER_NAME_LETTER}
REPORT_ERRORS = """{
  const report = (error) => webkit.messageHandlers.error.postMessage(String(error));
  addEventListener("error", ({ message }) => report(message));
  addEventListener("unhandledrejection", ({ reason }) => report(reason));
}"""


def log_error(_manager: WebKit2.UserContentManager, message: WebKit2.JavascriptResult) -> None:
    print("Page error:", message.get_js_value().to_string(), flush=True)


def print_to_file(_manager: WebKit2.UserContentManager, message: WebKit2.JavascriptResult) -> None:
    order = json.loads(message.get_js_value().to_json(0))
    settings = Gtk.PrintSettings()
    settings.set_printer("Print to File")
    settings.set(Gtk.PRINT_SETTINGS_OUTPUT_URI, GLib.filename_to_uri(order["path"]))
    setup = Gtk.PageSetup()
    setup.set_paper_size(Gtk.PaperSize.new(PAPERS[order["format"]]))
    WebKit2.PrintOperation(web_view=view, print_settings=settings, page_setup=setup).print_()


def start_session(_context: WebKit2.WebContext, session: WebKit2.AutomationSession) -> None:
    session.set_application_info(WebKit2.ApplicationInfo())
    session.connect("create-web-view", lambda _session: view)


context = WebKit2.WebContext.new_ephemeral()
context.set_automation_allowed(True)
context.connect("automation-started", start_session)

view = WebKit2.WebView(web_context=context, is_controlled_by_automation=True)
view.connect("close", Gtk.main_quit)
content = view.get_user_content_manager()
for name, handler in {"error": log_error, "print": print_to_file}.items():
    content.register_script_message_handler(name)
    content.connect(f"script-message-received::{name}", handler)
frames, time = WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.START
content.add_script(WebKit2.UserScript(REPORT_ERRORS, frames, time, None, None))

window = Gtk.Window(child=view)
# There is no window manager to give it the focus.
window.connect("map-event", lambda *_: window.present())
window.show_all()
Gtk.main()
