"""What the studio opens on."""

from tokentrip.files import write_json
from tokentrip.film_folder import Film
from tokentrip.studio.workspace import Start, Workspace


def test_one_films_folder_opens_on_what_it_was_made_with(own_film):
    own_film.render("--prompt", "Why?", "--seed", "7", "--voice", "none")
    job = Workspace(Start(own_film.out, own_film.root)).job()
    assert (job.options.prompt, job.options.seed, job.out.root) == ("Why?", 7, own_film.out)


def test_a_choice_made_at_a_terminal_meanwhile_is_taken_up(tmp_path):
    first = Workspace(Start(tmp_path))
    first.set_options({"prompt": "Why?", "answer": "Mine."})
    first.save()
    chosen = {
        "of": "Why?",
        "about": "Because.",
        "seen_sha256": "",
        "options": {"answer": "Because."},
    }
    write_json(first.job().out.choices, chosen)
    second = Workspace(Start(tmp_path))
    assert second.job().options.answer == "Because."
    second.set_options({"prompt": "Who?"})
    assert second.job().options.given == {"prompt": "Who?"}
    assert second.job().out.root.name == Film().default_out(second.job().options).name
