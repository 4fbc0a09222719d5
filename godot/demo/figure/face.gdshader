// Draws brows, eyes and a mouth on the +z side of a sphere of diameter 1.
shader_type spatial;

uniform vec3 skin : source_color;
uniform vec3 ink : source_color = vec3(0.16, 0.1, 0.09);
uniform vec3 white : source_color = vec3(1.0);
uniform vec3 flush : source_color = vec3(0.9, 0.3, 0.22);
// Brows, eyes, smile and open mouth: see face.gd.
uniform vec4 features;

varying vec3 point;

void vertex() {
	point = VERTEX;
}

float oval(vec2 offset, vec2 radii) {
	return 1.0 - smoothstep(0.85, 1.1, length(offset / radii));
}

void fragment() {
	vec2 p = vec2(abs(point.x), point.y);
	vec2 eye = p - vec2(0.17, 0.02);
	vec2 brow = eye - vec2(0.0, 0.14 + 0.04 * features.y + 0.02 * features.x - 0.5 * features.x * eye.x);
	vec2 mouth = p - vec2(0.0, -0.2 + features.z * (3.2 * p.x * p.x - 0.04));
	float squint = 1.0 + min(features.y, 0.0);
	float front = step(0.0, point.z);

	float whites = oval(eye, vec2(0.095, 0.11) * max(features.y, 0.01));
	float lines = oval(eye, vec2(0.07 - 0.025 * squint, 0.062 * squint));
	lines = max(lines, oval(brow, vec2(0.11, 0.028)));
	lines = max(lines, oval(mouth, vec2(0.17 - 0.05 * features.w, 0.022 + 0.07 * features.w)));
	vec3 cheeks = mix(skin, flush, 0.35 * max(-features.x, 0.0));
	ALBEDO = mix(mix(cheeks, white, whites * front), ink, lines * front);
	SPECULAR = 0.1;
}
