// Draws brows, eyes and a mouth on the +z side of a sphere of diameter 1.
shader_type spatial;

uniform vec3 skin : source_color;
uniform vec3 ink : source_color = vec3(0.16, 0.1, 0.09);
uniform vec3 white : source_color = vec3(1.0);
// These come from a DemeanorFaceReading: see face.gd. The four of plain are brow, lids, smile and open mouth.
uniform vec4 plain;
uniform float slant;
uniform float sneer;
uniform vec2 gaze;

varying vec3 point;

void vertex() {
	point = VERTEX;
}

float oval(vec2 offset, vec2 radii) {
	return 1.0 - smoothstep(0.88, 1.08, length(offset / radii));
}

void fragment() {
	vec2 p = vec2(abs(point.x), point.y);
	vec2 eye = p - vec2(0.17, 0.02);
	vec2 brow = eye - vec2(0.0, 0.15 + 0.045 * plain.x + 0.02 * max(plain.y, 0.0) - 0.55 * slant * eye.x);
	float curve = plain.z * (3.2 * p.x * p.x - 0.04) + sneer * 0.35 * point.x;
	vec2 mouth = p - vec2(0.0, -0.21 + curve);
	vec2 opening = vec2(0.09, max(0.085 * (1.0 + plain.y * (plain.y > 0.0 ? 0.35 : 1.0)), 0.001));
	vec2 pupil = vec2(eye.x * sign(point.x), eye.y) - 0.05 * gaze;

	float whites = oval(eye, opening);
	float lines = whites * oval(pupil, vec2(0.056 - 0.014 * max(plain.y, 0.0)));
	lines = max(lines, oval(eye, opening + 0.011) * (1.0 - whites));
	lines = max(lines, oval(brow, vec2(0.11, 0.026)));
	lines = max(lines, oval(mouth, vec2(0.15 - 0.04 * plain.w + 0.03 * abs(plain.z), 0.018 + 0.08 * plain.w)));
	float front = step(0.0, point.z);
	ALBEDO = mix(mix(skin, white, whites * front), ink, lines * front);
	SPECULAR = 0.1;
}
