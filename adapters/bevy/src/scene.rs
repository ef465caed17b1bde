//! Says what is in a frame: marked subjects, and every UI text.

use bevy::{
    camera::primitives::Aabb,
    ecs::{query::ROQueryItem, system::SystemParam},
    prelude::*,
    text::TextLayoutInfo,
};
use seenby_kit::scene::{self, Lettering, Place, Scene, Survey};

use crate::{Cued, Kit, captions::KitText};

/// Marks a sprite or a mesh, with its children, as something that the player has to see, by its role.
#[derive(Component, Clone, Copy)]
pub struct Subject(pub &'static str);

/// Marks a UI text that is not for reading, such as an outline's copy.
#[derive(Component)]
pub struct Decoration;

type Lettered<'a> = (
    Entity,
    &'a Text,
    &'a TextLayoutInfo,
    Option<&'a CalculatedClip>,
    Option<&'a Name>,
    Has<KitText>,
);

#[derive(SystemParam)]
pub struct Surveyor<'w, 's> {
    kit: Res<'w, Kit>,
    cameras: Query<'w, 's, (&'static Camera, &'static GlobalTransform)>,
    subjects: Query<'w, 's, (Entity, &'static Subject)>,
    parts: Query<
        'w,
        's,
        (&'static Aabb, &'static GlobalTransform, &'static ViewVisibility),
        Without<Cued>,
    >,
    children: Query<'w, 's, &'static Children>,
    texts: Query<'w, 's, Lettered<'static>, Without<Decoration>>,
    nodes: Query<
        'w,
        's,
        (
            &'static Node,
            &'static ComputedNode,
            &'static UiGlobalTransform,
            &'static InheritedVisibility,
        ),
    >,
    panels: Query<'w, 's, (Entity, &'static BackgroundColor)>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Surveyor<'_, '_> {
    pub fn scene(&self) -> Scene {
        let solid = self.panels.iter().filter(|(_, background)| background.0.alpha() > 0.5);
        let subjects = (self.subjects.iter())
            .filter_map(|(entity, role)| Some((role.0.into(), placed(self.project(entity)?, 0))));
        let view = self.world_camera().and_then(|(camera, _)| camera.logical_viewport_rect());
        self.kit.scene(Survey {
            view: view.map(bounds).unwrap_or_default(),
            subjects: subjects.collect(),
            texts: self.texts.iter().filter_map(|text| self.text(text)).collect(),
            panels: solid.filter_map(|(entity, _)| Some(placed(self.place(entity)?, 1))).collect(),
        })
    }

    fn world_camera(&self) -> Option<(&Camera, &GlobalTransform)> {
        self.cameras.iter().filter(|camera| camera.0.is_active).min_by_key(|camera| camera.0.order)
    }

    /// The box in pixels of a subject and its children.
    fn project(&self, entity: Entity) -> Option<Rect> {
        let (camera, eye) = self.world_camera()?;
        let mut rect = Rect::EMPTY;
        let parts = self
            .parts
            .iter_many(self.children.iter_descendants(entity).chain([entity]))
            .filter(|part| part.2.get());
        for ((aabb, place, _), corner) in
            parts.flat_map(|part| (0..8).map(move |corner| (part, corner)))
        {
            let side =
                Vec3::from_array([1, 2, 4].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 }));
            let point = place
                .transform_point(Vec3::from(aabb.center) + side * Vec3::from(aabb.half_extents));
            rect = rect.union_point(camera.world_to_viewport(eye, point).ok()?);
        }
        (!rect.is_empty()).then_some(rect)
    }

    fn place(&self, entity: Entity) -> Option<Rect> {
        let (_, node, place, visible) = self.nodes.get(entity).ok()?;
        (visible.get() && !node.is_empty())
            .then(|| Rect::from_center_size(place.translation, node.size))
    }

    fn text(
        &self,
        (entity, text, layout, clip, name, is_kits): ROQueryItem<Lettered>,
    ) -> Option<Lettering> {
        let (node, runs) =
            (self.nodes.get(entity).ok()?.1, || layout.run_geometry.iter().map(|run| run.bounds));
        let corner = self.place(entity)?.min + node.content_inset().min_inset;
        let laid = runs().reduce(|a, b| a.union(b))?;
        let scrolls = |parent: Entity| {
            self.nodes.get(parent).is_ok_and(|found| found.0.overflow.y == OverflowAxis::Scroll)
        };
        Some(Lettering {
            name: name.map(ToString::to_string),
            text: text.0.clone(),
            place: placed(Rect::from_corners(corner + laid.min, corner + laid.max), 2),
            // An axis that is not clipped has no end.
            clip: clip.map(|clip| bounds(clip.clip.intersect(Rect::new(-1e5, -1e5, 1e5, 1e5)))),
            size: runs().map(|run| run.height()).reduce(f32::min),
            scrolls: self.parents.iter_ancestors(entity).any(scrolls),
            color: None,
            is_inactive: false,
            is_kits,
        })
    }
}

fn placed(rect: Rect, order: i64) -> Place {
    Place { bounds: bounds(rect), order }
}

fn bounds(rect: Rect) -> scene::Rect {
    [rect.min.x, rect.min.y, rect.width(), rect.height()]
}
