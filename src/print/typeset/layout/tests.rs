//! Pages to solve on: their number, the sizes of their cells, and the heads of their groups.

use serde_json::json;

use crate::base::test_cases::cases;
use crate::print::typeset::tests::{assets, cells, lines, set, set_with};
use crate::print::typeset::{Item, MM};

const HEAD: &str = "<heading><numbers>All</numbers> Cave</heading>";

fn group(head: &str, ids: &[&str]) -> String {
    let item = |(number, id)| format!("<item number='{number}'><figure id='{id}' grow='15'/></item>");
    format!("<group><head>{head}</head>{}</group>", String::from_iter((1..).zip(ids).map(item)))
}

#[test]
fn cells_shrink_to_save_a_page_and_grow_where_that_costs_none() {
    assert_eq!(cells(&set(&group(HEAD, &["10x10"]))), [[150]]);
    assert_eq!(cells(&set(&group(HEAD, &["14x14", "14x14"]))), [[88, 88]]);
}

#[test]
fn a_group_has_one_cell_size_on_all_its_pages() {
    assert_eq!(cells(&set(&group(HEAD, &["14x14"; 3]))).concat(), [88; 3]);
    // Alone on its page, the smaller grid would have 15 mm.
    assert_eq!(cells(&set(&group(HEAD, &["6x6", "14x14"]))).concat(), [125; 2]);
}

#[test]
fn a_grid_that_must_go_under_its_least_size_leaves_its_group_alone() {
    for large in ["30x30", "3x100"] {
        let document = set(&group(HEAD, &["14x14", "14x14", large, "14x14"]));
        let sizes = cells(&document).concat();
        assert!(sizes[2] < 70 && sizes[0] >= 70 && sizes[0] == sizes[1] && sizes[0] == sizes[3], "{sizes:?}");
        assert_eq!(Vec::from_iter(document.warnings().into_iter().map(|warning| warning.figure)), [large]);
    }
}

#[test]
fn a_head_names_only_the_items_on_its_page() {
    let headings = |body: &str| Vec::from_iter(set(body).pages.iter().map(|page| lines(page).concat()));
    assert_eq!(headings(&group(HEAD, &["6x6"; 3])), ["All Cave"]);
    assert_eq!(headings(&group(HEAD, &["14x14"; 4])), ["1–2 Cave", "3–4 Cave"]);
    assert_eq!(headings(&group(HEAD, &["6x6"; 2]).replace("'2'", "'2' new-page='true'")), ["1 Cave", "2 Cave"]);
}

#[test]
fn an_optional_block_repeats_only_where_its_page_has_room() {
    let head = "<p>Rules</p><keep optional='true'>Example<space height='80'/></keep>";
    let examples = |ids: &[&str]| {
        let body = group(head, ids).replace("'2'", "'2' new-page='true'");
        Vec::from_iter(set(&body).pages.iter().map(|page| lines(page).concat()))
    };
    assert_eq!(examples(&["6x6", "6x6"]), ["RulesExample", "RulesExample"]);
    assert_eq!(examples(&["6x6", "14x14", "14x14"]), ["RulesExample", "Rules"]);
    // Even on the first page, it never pushes a grid under its least size.
    let tall = set(&group(&head.replace("80", "180"), &["14x14"]));
    assert!(lines(&tall.pages[0]) == ["Rules"] && tall.warnings().is_empty());
}

#[test]
fn random_groups_take_the_fewest_pages_and_keep_one_cell_size() {
    let mut random = fastrand::Rng::with_seed(29);
    for _ in 0..cases(20) {
        let id = |random: &mut fastrand::Rng| ["6x6", "10x10", "12x12", "14x14", "clued"][random.usize(..5)];
        let groups: Vec<Vec<&str>> =
            (0..random.usize(1..5)).map(|_| (0..random.usize(1..6)).map(|_| id(&mut random)).collect()).collect();
        let body = String::from_iter(groups.iter().map(|ids| group(HEAD, ids)));
        let free = set(&body);
        let on_fewer = set_with(&body, &json!({}), &assets(), Some(free.page_count() - 1));
        assert!(!on_fewer.is_ok_and(|squeezed| squeezed.warnings().is_empty()), "{groups:?}");
        let on_more = set_with(&body, &json!({}), &assets(), Some(free.page_count() + 1));
        for document in [free].into_iter().chain(on_more) {
            let mut sizes = cells(&document).concat().into_iter();
            for ids in &groups {
                let own = Vec::from_iter(sizes.by_ref().take(ids.len()));
                assert!(own[0] >= 70 && own == vec![own[0]; ids.len()], "{groups:?}: {own:?}");
            }
            for (at, item) in document.pages.iter().flatten() {
                assert!(!matches!(item, Item::Art(placed) if at.y + placed.size.y > 282.1 * MM), "{groups:?}");
            }
        }
    }
}
