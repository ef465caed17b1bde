extends RefCounted
## Measures what a subject and its children draw, in their viewport's coordinates.


## What a script draws cannot be measured, so such a subject goes by its collision shapes.
static func box(subject: Node) -> Rect2:
	var drawn := _union(subject, _drawn)
	return drawn if drawn.has_area() else _union(subject, _collider)


static func _union(node: Node, measure: Callable) -> Rect2:
	if node is SeenbyCue2D or node is SeenbyCue3D or node.get(&"visible") == false:
		return Rect2()
	var whole: Rect2 = measure.call(node)
	for child: Node in node.get_children():
		# Such a child, as a bullet often is, has gone its own way.
		var part := Rect2() if child.get(&"top_level") else _union(child, measure)
		if part.has_area():
			whole = whole.merge(part) if whole.has_area() else part
	return whole


static func _drawn(node: Node) -> Rect2:
	if node is GeometryInstance3D and not (node is GPUParticles3D or node is CPUParticles3D):
		return _projected(node)
	if node is CanvasItem:
		return (node as CanvasItem).get_global_transform_with_canvas() * _flat(node)
	return Rect2()


static func _collider(node: Node) -> Rect2:
	var collider := node as CollisionShape2D
	if collider and collider.shape:
		return collider.get_global_transform_with_canvas() * collider.shape.get_rect()
	return Rect2()


static func _flat(item: CanvasItem) -> Rect2:
	var rect := Rect2()
	if item is Control:
		rect = Rect2(Vector2.ZERO, (item as Control).size)
	elif item is AnimatedSprite2D:
		rect = _animated(item)
	elif item is Polygon2D:
		rect = _around((item as Polygon2D).polygon)
		rect.position += (item as Polygon2D).offset
	elif item is Line2D:
		rect = _around((item as Line2D).points).grow((item as Line2D).width / 2.0)
	elif item is MeshInstance2D and (item as MeshInstance2D).mesh:
		var bounds := (item as MeshInstance2D).mesh.get_aabb()
		rect = Rect2(bounds.position.x, bounds.position.y, bounds.size.x, bounds.size.y)
	elif item.has_method(&"get_rect"):
		rect = item.call(&"get_rect")
	return rect


static func _animated(sprite: AnimatedSprite2D) -> Rect2:
	var frames := sprite.sprite_frames
	var texture := frames.get_frame_texture(sprite.animation, sprite.frame) if frames else null
	if not texture:
		return Rect2()
	var size := texture.get_size()
	return Rect2(sprite.offset - size * (0.5 if sprite.centered else 0.0), size)


static func _projected(solid: GeometryInstance3D) -> Rect2:
	var camera := solid.get_viewport().get_camera_3d()
	var corners := PackedVector2Array()
	for index: int in 8:
		var corner := solid.global_transform * solid.get_aabb().get_endpoint(index)
		if not camera or camera.is_position_behind(corner):
			return Rect2()
		corners.append(camera.unproject_position(corner))
	return _around(corners)


static func _around(points: PackedVector2Array) -> Rect2:
	var rect := Rect2(points[0], Vector2.ZERO) if points else Rect2()
	for point: Vector2 in points:
		rect = rect.expand(point)
	return rect
