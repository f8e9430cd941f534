//! Where every scroll area comes from.

use eframe::egui::ScrollArea;

/// The toolkit's shortest handle. It panics at a press on a bar that is any shorter, as one in a cramped window could be.
const HANDLE: f32 = 12.0;

/// Scrolls up and down. However little room it is given, it is `least` tall once it has to scroll.
pub fn scroll_area(least: f32) -> ScrollArea {
    ScrollArea::vertical().min_scrolled_height(least.max(HANDLE))
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Event, Modifiers, PointerButton, Rect, Role, Ui, UiBuilder, pos2};
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;

    #[test]
    fn the_bar_of_an_area_with_little_room_or_less_than_none_can_be_pressed() {
        for room in [-6.0, 0.0, 6.0, HANDLE] {
            let mut harness = Harness::new_ui(|ui: &mut Ui| {
                let rect = Rect::from_min_max(pos2(20.0, 90.0), pos2(200.0, 90.0 + room));
                let mut ui = ui.new_child(UiBuilder::new().max_rect(rect));
                scroll_area(0.0).auto_shrink(false).show(&mut ui, |ui| ui.add_space(300.0));
            });
            harness.run_steps(30);
            let bar = harness.get_by_role(Role::ScrollBar).rect();
            assert!(bar.height() >= harness.ctx.global_style().spacing.scroll.handle_min_length);
            let (pos, button) = (bar.lerp_inside([0.1, 0.5]), PointerButton::Primary);
            harness.event(Event::PointerMoved(pos));
            harness.event(Event::PointerButton {
                pos,
                button,
                pressed: true,
                modifiers: Modifiers::NONE,
            });
            harness.run_steps(3);
        }
    }
}
