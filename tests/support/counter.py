"""A widget of one button that stands in for the app, so that hosting is tested apart from it."""

COUNTER = """
import os, random, sys
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        el.innerHTML = "<main><h1>Counter</h1><button>0</button></main>";
        const button = el.querySelector("button");
        button.onclick = () => model.send("add");
        model.on("msg:custom", (answer) => { button.textContent = answer.count; });
    } }'''
    count = traitlets.Int().tag(sync=True)

def answer(counter, message, buffers):
    counter.count += message == "add"
    counter.send({
        "appnope": get_ipython().kernel._darwin_app_nap,
        "count": counter.count,
        "pid": os.getpid(),
        "lessons": os.environ.get("TUTOR_LESSONS"),
        "prefix": sys.prefix,
        "random": random.random(),
        "widgets": len(counter.get_manager_state()["state"]),
    })

counter = Counter()
counter.on_msg(answer)
counter
"""
